import { expect } from 'chai';
import { faultsOf } from '../../../../sim/bench/plans/audit';
import { outsideOf } from '../../../../src/grid/enclosure';
import { pick, seeded } from '../../../../src/grid/random';
import { workTilesAround } from '../../../../src/planner/layout/upgrade-container';
import { describeMissing, figuresOf } from '../../../../src/planner/layout/figures';
import { groundsOf } from '../../../../src/planner/layout/draft';
import { scoreOf } from '../../../../src/planner/layout/score';
import { layOut } from '../../../../src/planner/layout/search';
import { barriersOf, type PlannerInput, type Plan, tilesOf } from '../../../../src/planner/layout/plan';
import { at, dug, tilesIn } from '../../support/drawn';
import { foreignBase } from '../../support/foreign-base';
import { caveLot, hallLot, planFor } from '../../support/planner-inputs';
import { ALL_TILES } from '../../support/properties';
import { AROUND, slowRange, slowRegions, slowSteps } from '../../support/slow-grid';
import { RIM } from '../../support/walks';

const shares = (type: string) => type === 'road' || type === 'rampart';
const besideExit = ({ terrain }: PlannerInput, tile: number) =>
  AROUND[tile].some(near => RIM.includes(near) && terrain[near] !== 1);

/** The placements that the game's rules forbid. */
function illegal(input: PlannerInput, { placements }: Plan) {
  return placements.filter(placement => {
    const { type, tile, level } = placement;
    const rivals = [
      ...placements.filter(other => other !== placement),
      ...input.standing.filter(other => other.type !== type),
    ].filter(other => other.tile === tile);
    return (
      RIM.includes(tile) ||
      (type === 'extractor' ? tile !== input.mineral : input.terrain[tile] === 1 && type !== 'road') ||
      (type !== 'road' && type !== 'container' && besideExit(input, tile)) ||
      rivals.some(other => other.type === type || !(shares(type) || shares(other.type))) ||
      placements.filter(other => other.type === type && other.level <= level).length >
        CONTROLLER_STRUCTURES[type][level]
    );
  });
}

function expectSound(input: PlannerInput, plan: Plan) {
  expect(illegal(input, plan)).to.deep.equal([]);
  expect(faultsOf(input, plan)).to.deep.equal([]);
}

const missingFrom = (input: PlannerInput, plan: Plan) => describeMissing(figuresOf(input, plan.placements));

describe('planner/layout', () => {
  it('walls the base off from a portal, as from an exit', () => {
    const lot = hallLot(34);
    const [storage] = tilesOf(planFor(lot).placements, 'storage');
    const portals = AROUND[storage];

    const { placements } = planFor({ ...lot, portals });

    const outside = outsideOf(groundsOf(lot).ground, barriersOf(placements), portals);
    const exposed = placements.filter(
      ({ type, tile }) => outside[tile] && ['spawn', 'tower', 'storage'].includes(type),
    );
    expect(exposed).to.eql([]);
    expect(placements.filter(({ tile }) => portals.includes(tile))).to.eql([]);
    expect(tilesOf(placements, 'extension')).to.have.length(60);
  });

  it('lays out all of level 8, legally, sealed and within reach', () => {
    const input = caveLot(1);

    const plan = planFor(input);

    expectSound(input, plan);
    const whole = { spawn: 3, extension: 60, tower: 6, storage: 1, terminal: 1, link: 6, lab: 10, factory: 1 };
    for (const [type, count] of Object.entries({ ...whole, powerSpawn: 1, nuker: 1, observer: 1, extractor: 1 }))
      expect(tilesOf(plan.placements, type as never), type).to.have.length(count);
    expect(tilesOf(plan.placements, 'container')).to.have.length(4).and.include(plan.upgradeContainer);
    expect(plan.placements.filter(({ type, level }) => type === 'spawn' && level === 1)).to.have.length(1);
  });

  it('joins the streets round the storage, and keeps the spare links apart', () => {
    const { placements } = planFor(caveLot(1));

    const roads = tilesOf(placements, 'road');
    const [storage] = tilesOf(placements, 'storage');
    const networks = slowRegions(tile => roads.includes(tile));
    expect(networks.filter(tiles => tiles.some(tile => slowRange(tile, storage) === 1))).to.have.length(1);
    const [spare, other] = tilesOf(placements, 'link').slice(-2);
    expect(slowRange(spare, other)).to.be.above(5);
  });

  it("counts against a base what can be reached only over a miner's seat", () => {
    const terrain = dug([10, 10, 20, 20], [21, 15, 24, 15], [25, 10, 30, 20]);
    const input: PlannerInput = { terrain, sources: [at(22, 14)], controller: at(9, 15), standing: [] };
    const base = (workTile: number) =>
      figuresOf(input, [
        { type: 'storage', tile: at(15, 15) },
        { type: 'extension', tile: at(28, 15) },
        { type: 'container', tile: workTile },
      ]);

    const inTheLane = base(at(22, 15));
    const aside = base(at(12, 12));

    expect([inTheLane.behindMiners, aside.behindMiners]).to.deep.equal([1, 0]);
    expect(scoreOf(inTheLane)).to.be.above(scoreOf(aside));
  });

  it('walls a hall at its door, with a post on the wall and a walkway behind it', () => {
    const { placements, posts } = planFor(hallLot());

    const stores = [...tilesOf(placements, 'storage'), ...tilesOf(placements, 'terminal')];
    const wall = tilesOf(placements, 'rampart').filter(tile => !stores.includes(tile));
    expect(tilesOf(placements, 'rampart')).to.include.members(stores);
    expect(wall).to.have.length(3);
    expect(posts).to.have.length(1);
    expect(wall).to.include(posts[0]);
    expect(tilesOf(placements, 'road')).to.include.members(wall.map(tile => tile + 1));
  });

  it('closes off an outlying source and controller where a few tiles do it', () => {
    const terrain = dug([10, 10, 31, 31], [3, 13, 9, 15], [0, 3, 2, 46], [3, 44, 12, 45], [3, 4, 12, 4]);
    const input = { ...hallLot(), terrain, sources: [at(13, 44), at(32, 12)], controller: at(13, 4) };

    const plan = planFor(input);

    expectSound(input, plan);
    const ramparts = tilesOf(plan.placements, 'rampart');
    expect(ramparts.filter(tile => tilesIn([3, 44, 12, 45]).includes(tile))).to.have.length(2);
    expect(ramparts.filter(tile => tilesIn([3, 4, 12, 4]).includes(tile))).to.have.length(1);
  });

  describe('plans round a first spawn', () => {
    const bare = caveLot(2);
    const { walk, exits } = groundsOf(bare);
    const steps = slowSteps(walk, [bare.controller]);
    const anywhere = ALL_TILES.filter(tile => steps[tile] > 1 && steps[tile] < Infinity && !besideExit(bare, tile));
    const near = (tiles: number[]) => anywhere.find(tile => tiles.some(other => slowRange(tile, other) === 2))!;
    const SPOTS = {
      'by an exit': near(exits),
      'by a source': near(bare.sources),
      'by the controller': near([bare.controller]),
      'at random': pick(anywhere, seeded(1)),
    };

    for (const [name, tile] of Object.entries(SPOTS)) {
      it(name, () => {
        const input: PlannerInput = { ...bare, standing: [{ type: 'spawn', tile }] };

        const plan = planFor(input);

        expectSound(input, plan);
        expect(plan.placements).to.deep.include({ type: 'spawn', tile, level: 1 });
        expect(missingFrom(input, plan)).to.equal('');
      });
    }
  });

  it("keeps all of another bot's base, and takes its walls and ramparts for its own", () => {
    const input = { ...caveLot(1), terrain: dug([0, 0, 49, 49]), standing: foreignBase(15, 14) };
    Object.assign(input, { sources: [at(6, 6), at(43, 43)], controller: at(43, 6), mineral: at(6, 43) });

    const plan = planFor(input);

    expect(illegal(input, plan)).to.deep.equal([]);
    const planned = plan.placements.map(({ type, tile }) => `${type} ${tile}`);
    const kept = input.standing.filter(({ type }) => type !== 'road' && type !== 'container');
    expect(planned).to.include.members(kept.map(({ type, tile }) => `${type} ${tile}`));
    expect(figuresOf(input, plan.placements)).to.deep.include({ missing: {}, sealed: true, exposed: 0, perimeter: 80 });
  });

  it('builds nothing on a container that stands', () => {
    const bare = hallLot();
    const [first] = tilesOf(planFor(bare).placements, 'storage');
    const tiles = ALL_TILES.filter(tile => slowRange(tile, first) === 3 && bare.terrain[tile] === 0).slice(0, 2);
    const input: PlannerInput = {
      ...bare,
      standing: [{ type: 'storage', tile: first }, ...tiles.map(tile => ({ type: 'container' as const, tile }))],
    };

    expectSound(input, planFor(input));
  });

  it('walks round a rock for seats for upgraders rather than take a nearer nook', () => {
    const terrain = dug([10, 10, 31, 31], [0, 13, 9, 15], [20, 32, 20, 33], [30, 32, 31, 45], [10, 38, 31, 45]);
    const input = { ...hallLot(), terrain, controller: at(20, 36) };
    terrain[at(20, 37)] = 0;

    const { upgradeContainer } = planFor(input);

    expect(workTilesAround(groundsOf(input).walk, upgradeContainer, input.controller).length).to.be.at.least(4);
  });

  it('gives a cramped room the best part of a base, and says what is missing', () => {
    const input = hallLot(11);

    const plan = planFor(input);

    expectSound(input, plan);
    expect(tilesOf(plan.placements, 'spawn')).to.have.length(3);
    expect(tilesOf(plan.placements, 'tower')).to.have.length(6);
    const extensions = tilesOf(plan.placements, 'extension').length;
    expect(extensions).to.be.within(10, 59);
    expect(missingFrom(input, plan)).to.include(`${60 - extensions} × extension`);
  });

  it('has no plan where the controller is out of reach', () => {
    const input: PlannerInput = {
      ...hallLot(),
      controller: at(45, 45),
      standing: [{ type: 'spawn', tile: at(20, 20) }],
    };
    expect(planFor(input)).to.equal(undefined);
  });

  it('comes to the same plan when it is broken off again and again, and keeps only its notebook', () => {
    const input = hallLot();
    const trialScores = new Map<number, number>();
    let starts = 0;
    let step: IteratorResult<void, Plan | undefined> | undefined;

    for (; !step?.done && starts < 100; starts++) {
      const job = layOut(input, trialScores);
      for (let turn = 0; turn < 30 && !step?.done; turn++) step = job.next();
    }

    expect(starts).to.be.within(5, 99);
    expect(step?.value).to.deep.equal(planFor(input));
  });
});
