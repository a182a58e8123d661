import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import sinon from 'sinon';
import { readSettings } from '../../../sim/deploy/settings-file';
import { POSITIONS } from '../../../sim/geometry/terrain';
import { plan, type PlanOptions } from '../../../sim/plan/plan';
import { type Standing, tilesOf } from '../../../src/planner/layout/plan';
import { leftOutOf, sortWishes } from '../../../src/planner/layout/wishes';
import { neighbours } from '../../../src/grid/tile';
import { at } from '../support/drawn';
import { caveLot, hallLot, planFor } from '../support/planner-inputs';

const LOT = hallLot();

const mockupOf = ({ terrain, sources, controller, mineral }: typeof LOT) => ({
  '//': 'a comment',
  serial: terrain.join(''),
  objects: [
    ...sources.map(tile => ({ type: 'source', ...POSITIONS[tile], attributes: { energy: 1000 } })),
    { type: 'controller', ...POSITIONS[controller], attributes: { level: 0 } },
    { type: 'mineral', ...POSITIONS[mineral!] },
  ],
});

const buildingsOf = (list: readonly Standing[]) =>
  list.filter(({ type }) => type !== 'road').map(({ type, tile }) => `${type} ${tile}`);

describe("the player's own layout", () => {
  for (const [name, lot] of Object.entries({ 'a hall': LOT, 'a cave': caveLot(2) })) {
    it(`is the plan for ${name}, if it is Picket's own`, () => {
      const { placements } = planFor(lot);
      const again = planFor({ ...lot, wished: placements }).placements;

      expect(buildingsOf(again)).to.have.members(buildingsOf(placements));
      expect(tilesOf(again, 'road')).to.include.members(tilesOf(placements, 'road'));
      const levelsOf = (list: typeof placements) =>
        list.filter(({ type }) => type === 'extension').map(({ level }) => level);
      expect(levelsOf(again)).to.eql(levelsOf(placements));
    });
  }

  it('is completed, and nothing is built on its roads', () => {
    const road = tilesOf(planFor(LOT).placements, 'extension')[0];
    const wished: Standing[] = [
      { type: 'storage', tile: at(22, 20) },
      { type: 'tower', tile: at(27, 27) },
      { type: 'road', tile: road },
    ];

    const { placements } = planFor({ ...LOT, wished });

    expect(buildingsOf(placements)).to.include.members(buildingsOf(wished));
    expect(tilesOf(placements, 'extension')).to.have.length(60);
    expect(placements.filter(({ tile, type }) => tile === road && type !== 'rampart')).to.have.length(1);
  });

  it('is left out, and named, if it shuts the base in', () => {
    const standing: Standing[] = [{ type: 'spawn', tile: at(22, 20) }];
    const wished = neighbours(at(22, 20)).map((tile): Standing => ({ type: 'extension', tile }));
    const input = { ...LOT, standing, wished };

    const plan = planFor(input);

    expect(tilesOf(plan.placements, 'extension')).to.have.length(60);
    expect(leftOutOf(input, plan)[0]).to.include('is in a layout that shuts the base in');
  });

  it('gives way to the ground, to what stands, and to the limits of the game', () => {
    const standing: Standing[] = [{ type: 'storage', tile: at(20, 20) }];
    const wished: Standing[] = [
      ...standing,
      { type: 'rampart', tile: at(20, 20) },
      { type: 'tower', tile: at(20, 20) },
      { type: 'storage', tile: at(22, 22) },
      { type: 'spawn', tile: at(5, 5) },
      { type: 'rampart', tile: at(1, 14) },
      { type: 'extractor', tile: at(25, 25) },
    ];

    expect(sortWishes({ ...LOT, standing, wished })).to.eql({
      fitting: wished.slice(0, 2),
      leftOut: [
        'the tower at 20,20 is on the storage',
        'the storage at 22,22 is one more than the game allows',
        'the spawn at 5,5 is in a natural wall',
        'the rampart at 1,14 is too near the edge',
        'the extractor at 25,25 is not on the mineral',
      ],
    });
  });
});

describe("npm run plan, with the community's files,", () => {
  const home = process.cwd();
  let folder: string;
  let log: sinon.SinonStub;
  beforeEach(() => {
    process.chdir((folder = mkdtempSync(path.join(tmpdir(), 'picket-layout-'))));
    const highway = { serial: '0'.repeat(2500), objects: [] };
    writeFileSync('rooms.json', `\uFEFF${JSON.stringify({ W1N1: mockupOf(LOT), W0N1: highway })}`);
  });
  afterEach(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });

  /** What it prints, or its error. */
  async function run(room: string | undefined, options: Partial<PlanOptions>) {
    log = sinon.stub(console, 'log');
    const printed = () => log.args.join('\n');
    const planned = plan(room, { show: 'plan', rooms: 'rooms.json', ...options });
    return planned.then(printed, ({ message }) => message as string).finally(() => log.restore());
  }

  it('plans every room of a file, and writes a layout that can be edited, planned again and pushed', async () => {
    expect(await run(undefined, { json: true })).to.match(/W1N1\nMissing +nothing.*W0N1\nIt has no controller/s);
    const layout = JSON.parse(readFileSync('plans/W1N1.json', 'utf8'));
    expect(layout).to.include({ name: 'W1N1', rcl: 8 });
    expect(layout.buildings.extension.pos).to.have.length(60);
    layout.buildings.spawn = [{ x: 5, y: 5 }, ...layout.buildings.spawn.pos.reverse()];
    writeFileSync('plans/W1N1.json', JSON.stringify(layout));

    const [{ x, y }] = layout.buildings.spawn.slice(1);
    expect(await run('W1N1', { layout: 'plans/W1N1.json' }))
      .to.match(new RegExp(`First spawn +${x},${y}`))
      .and.match(/Left out +the spawn at 5,5 is in a natural wall/);
    expect(await run('W1N1', { json: true })).to.include('may have your edits');
    writeFileSync('picket.json', '{ "rooms": { "w1n1": { "layout": "plans/W1N1.json" } } }');
    expect(JSON.stringify(await readSettings())).to.equal(
      JSON.stringify({ rooms: { W1N1: { layout: { buildings: layout.buildings } } } }),
    );
  });

  for (const [layout, message] of [
    [{}, 'it has no "buildings"'],
    [{ buildings: { towr: { pos: [] } } }, '"towr" is no type of structure'],
    [{ buildings: { tower: {} } }, '"tower" has no list "pos"'],
    [{ buildings: { tower: { pos: [{ x: 50, y: 1 }] } } }, 'tower 1 needs a whole "x" and "y"'],
    [{ name: 'W2N2', buildings: {} }, 'is for "W2N2", not W1N1'],
  ] as const) {
    it(`refuses a layout with: ${message}`, async () => {
      writeFileSync('bad.json', JSON.stringify(layout));
      writeFileSync('picket.json', '{ "rooms": { "W1N1": { "layout": "bad.json" } } }');
      expect(await run('W1N1', { layout: 'bad.json' })).to.include(message);
      expect(await readSettings().catch(String)).to.include(message);
    });
  }

  it('says which rooms a file has, and which flag takes it', async () => {
    expect(await run('W9N9', {})).to.include('rooms.json: W1N1 W0N1');
    expect(await run(undefined, { out: 'one.svg' })).to.include('--out is for one room');
    expect(await run('W1N1', { rooms: undefined, terrain: 'rooms.json' })).to.include('Give it with --rooms');
  });
});
