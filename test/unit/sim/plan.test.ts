import { existsSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { type Input, roomFromInput } from '../../../sim/plan/input';
import { planWithBestSpawn } from '../../../sim/plan/best-spawn';
import { plannerInputOf, withFirstSpawn } from '../../../sim/plan/room-data';
import { planAndScore } from '../../../sim/plan/score';
import { tilesOf } from '../../../src/planner/layout/plan';
import { POSITIONS } from '../../../sim/geometry/terrain';
import { at } from '../support/drawn';
import { hallLot } from '../support/planner-inputs';

const LOT = hallLot();
LOT.terrain.set([2, 2], at(20, 20));
LOT.terrain[at(5, 5)] = 3;

const room = 'E12S34';
const DIGITS = LOT.terrain.join('');
const object = (type: string, tile: number, more = {}) => ({ _id: `${tile}`, room, type, ...POSITIONS[tile], ...more });
const NATURE = [
  ...LOT.sources.map(tile => object('source', tile)),
  object('controller', LOT.controller, { user: 'me', level: 4 }),
  object('mineral', LOT.mineral!),
];

describe('npm run plan', () => {
  let folder: string;
  before(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'picket-plan-'));
  });
  after(() => rmSync(folder, { recursive: true }));

  function file(name: string, content: unknown) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(path.join(folder, name), isRaw ? content : JSON.stringify(content));
    return path.join(folder, name);
  }

  async function read(terrain: unknown, objects: unknown = { ok: 1, objects: NATURE }, flags: Input = {}) {
    return plannerInputOf(
      await roomFromInput(undefined, { terrain: file('t', terrain), objects: file('o', objects), ...flags }),
    );
  }

  const refusal = (reading: Promise<unknown>) => reading.then(String, (error: Error) => error.message);

  const rows = DIGITS.match(/.{50}/g)!;
  const listed = (type: string, bit: number) =>
    POSITIONS.filter((_at, tile) => LOT.terrain[tile] & bit).map(position => ({ room, ...position, type }));
  const grid = rows.map(row => [...row].map(Number));
  const FORMS = {
    'one line of digits': DIGITS,
    'rows of digits': `${rows.join('\n')}\n`,
    'rows saved on Windows': `\uFEFF${rows.join('\r\n')}\r\n\r\n`,
    "the API's encoded answer": { ok: 1, terrain: [{ _id: 'a', room, terrain: DIGITS, type: 'terrain' }] },
    "the API's list of tiles": { ok: 1, terrain: [...listed('wall', 1), ...listed('swamp', 2)] },
    'a 50×50 array': grid,
    'a 50×50 array of digits in quotes': rows.map(row => [...row]),
    'a 50×50 array under "terrain"': { room, terrain: grid },
    '50 strings of 50 digits': rows,
    '50 strings with commas': grid.map(row => row.join(', ')),
    'a flat array': grid.flat(),
    'one string': JSON.stringify(DIGITS),
    'one string under "terrain"': { terrain: DIGITS },
  };
  for (const [name, terrain] of Object.entries(FORMS))
    it(`reads terrain as ${name}`, async () => {
      expect(await read(terrain)).to.deep.equal(LOT);
    });

  const words = grid.map(row => row.map(digit => ['plain', 'wall', 'Swamp', 'WALL'][digit]));
  for (const [name, terrain] of Object.entries({ rows: words, 'a flat array': words.flat() }))
    it(`reads terrain as words in ${name}`, async () => {
      expect((await read(terrain)).terrain.join('')).to.equal(DIGITS.replaceAll('3', '1'));
    });

  it('reads a file of 16 MiB, and refuses more without reading it all', async () => {
    const full = DIGITS.padEnd(16 * 2 ** 20);
    const huge = file('huge', '');
    truncateSync(huge, 600e6);

    expect(await read(full)).to.deep.equal(LOT);
    expect(await refusal(read(`${full} `))).to.include('over the limit of 16 MiB');
    for (const flag of ['terrain', 'objects'])
      expect(await refusal(read(DIGITS, undefined, { [flag]: huge }))).to.include('huge is over the limit of 16 MiB');
  });

  it('reads a pipe, and refuses a pipe or a device that never ends', async function () {
    if (process.platform === 'win32') this.skip();
    const plan = '"$0" sim/launch.js plan --terrain /dev/stdin --objects "$2" --out "$3"';
    const args = [process.execPath, file('t', grid), file('o', NATURE), path.join(folder, 'piped.svg')];
    const fedBy = (command: string) => execa('sh', ['-c', `${command} | ${plan}`, ...args], { reject: false });

    expect((await fedBy('cat "$1"')).stdout).to.match(/^Missing +nothing$/m);
    expect((await fedBy('yes 0')).stderr).to.include('/dev/stdin is over the limit of 16 MiB');
    expect(await refusal(read('', undefined, { terrain: '/dev/zero' }))).to.include('over the limit of 16 MiB');
  });

  it('finds a first spawn that is no worse than the usual one, whatever stands in the room', () => {
    const empty = { name: room, terrain: DIGITS, objects: NATURE };
    const usual = planAndScore(room, plannerInputOf(withFirstSpawn(empty)))!;

    const best = planWithBestSpawn({ ...empty, objects: [...NATURE, object('spawn', at(15, 15), { user: 'me' })] })!;

    expect(best.input.standing).to.eql([{ type: 'spawn', tile: tilesOf(best.plan.placements, 'spawn')[0] }]);
    expect(best.score).to.be.at.most(usual.score);
  }).timeout(120_000);

  it("plans round the owner's structures and sites, and nobody else's", async () => {
    const objects = [
      ...NATURE,
      object('spawn', at(15, 15), { user: 'me' }),
      object('constructionSite', at(16, 15), { user: 'me', structureType: 'tower' }),
      object('constructedWall', at(17, 15)),
      object('extension', at(18, 15), { user: 'former' }),
      object('creep', at(19, 15), { user: 'me' }),
    ];

    const { standing } = await read(DIGITS, { objects });
    const fresh = await read(DIGITS, { objects }, { fresh: true });

    expect(standing.map(({ type }) => type)).to.deep.equal(['spawn', 'tower', 'constructedWall']);
    expect(fresh).to.deep.equal(LOT);
  });

  it('lets a flag replace what the file has of its type', async () => {
    const input = await read(DIGITS, undefined, { source: [{ x: 20, y: 9 }] });
    expect(input).to.deep.equal({ ...LOT, sources: [at(20, 9)] });
  });

  const BAD: [terrain: unknown, objects: unknown, message: RegExp][] = [
    [DIGITS.slice(1), undefined, /has 2499 digits/],
    [rows.with(2, `${rows[2].slice(1)}#`).join('\n'), undefined, /"#" on line 3/],
    ['', undefined, /has 0 digits/],
    [Buffer.from(`\uFEFF${DIGITS}`, 'utf16le'), undefined, /Save it as UTF-8/],
    ['{"terrain": [', undefined, /not valid JSON/],
    [grid.slice(1), undefined, /lists 49 entries, and a room has 50 rows or 2,500 tiles/],
    [grid.with(2, grid[2].slice(1)).with(3, [0, ...grid[3]]), undefined, /row 3 has 49 tiles/],
    [rows.map(Number), undefined, /row 1 must be a list of tiles, or digits in quotes/],
    [grid.with(2, grid[2].with(7, 4)), undefined, /has 4 at 7,2/],
    [words.flat().with(51, 'lava'), undefined, /has "lava" at 1,1/],
    [[null, ...grid.flat().slice(1)], undefined, /has null at 0,0/],
    [{ room: 'W1N1', terrain: rows }, undefined, /is E12S34, not W1N1/],
    [{ error: 'invalid room' }, undefined, /refusal, "invalid room"/],
    [{ objects: NATURE }, undefined, /no "terrain" list/],
    [{ terrain: [{ x: 1, y: 50, type: 'wall' }] }, undefined, /y of entry 1/],
    [{ terrain: [{ room: 'W1N1', terrain: DIGITS }] }, undefined, /is E12S34, not W1N1/],
    [DIGITS, { objects: [...NATURE, object('Source', at(20, 9))] }, /type of entry 5/],
    [DIGITS, { objects: NATURE.slice(0, 2) }, /has no controller.*--controller/],
    [DIGITS, { objects: NATURE.slice(2) }, /has no source/],
    [DIGITS, { objects: [...NATURE, NATURE[0]] }, /source at 12,9 is on a tile that is taken/],
    [DIGITS, { objects: [...NATURE, object('spawn', at(2, 2))] }, /spawn at 2,2 is in a wall/],
  ];
  for (const [terrain, objects, message] of BAD)
    it(`refuses with ${message}`, async () => {
      expect(await refusal(read(terrain, objects))).to.match(message);
    });

  it('draws a room from a file and flags, and installs no server', async () => {
    const [out, cache] = ['pictures/hall.svg', 'cache'].map(name => path.join(folder, name));
    const flags = '--source 12,9 --source 32,12 --controller 14,32 --mineral 32,31 --spawn 15,15'.split(' ');
    const args = ['sim/launch.js', 'plan', '--terrain', file('a&b.txt', DIGITS), ...flags, '--out', out];

    const { stdout } = await execa(process.execPath, args, { env: { XDG_CACHE_HOME: cache } });

    expect(stdout)
      .to.match(/^Missing +nothing$/m)
      .and.match(/^First spawn +15,15$/m);
    const texts = [...readFileSync(out, 'utf8').matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
    expect(texts).to.include.members(['a&amp;b', 'Perimeter', 'Rampart']);
    expect(texts.filter(text => text === 'T')).to.have.length(6 + 1);
    expect(existsSync(cache)).to.equal(false);
  });
});
