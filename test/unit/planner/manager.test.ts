import { expect } from 'chai';
import type * as Manager from '../../../src/planner/manager';
import { type PlannerInput, tilesOf } from '../../../src/planner/layout/plan';
import type * as Store from '../../../src/planner/store';
import type * as Jobs from '../../../src/runtime/cpu/jobs';
import { at } from '../support/drawn';
import { addRoom, printed, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { hallLot } from '../support/planner-inputs';
import { column, row } from '../support/properties';

const planNow = () => load<typeof Store>('planner/store').planOf('W1N1')!;

/** A room of ours with a spawn, in which sites can be placed and structures destroyed. */
function settle({ terrain, sources, controller: tile }: PlannerInput, level: number) {
  const room = addRoom();
  room.terrain.set(terrain);
  for (const source of sources) room.add(FIND_SOURCES, column(source), row(source));
  const controller = room.build('controller', column(tile), row(tile), { my: true, level });
  const createConstructionSite = (x: number, y: number, structureType: string) => {
    room.add(FIND_MY_CONSTRUCTION_SITES, x, y, { structureType });
    return OK;
  };
  const build = (type: StructureConstant, spot: number, properties: object = { my: true }) => {
    const built = room.build(type, column(spot), row(spot), { room, destroy: () => room.remove(built), ...properties });
    return built;
  };
  Object.assign(room, { controller, createConstructionSite });
  build('spawn', at(15, 14));

  function run(ticks: number) {
    for (let i = 0; i < ticks; i++) {
      tick();
      load<typeof Manager>('planner/manager').runPlanner(room, controller as never);
      load<typeof Jobs>('runtime/cpu/jobs').runJobs();
    }
  }
  const sites = () => room.find(FIND_MY_CONSTRUCTION_SITES) as ConstructionSite[];
  return { room, run, build, sites };
}

describe('planner/manager', () => {
  useGame();

  it('says in one line what a cramped room lacks', () => {
    settle(hallLot(11), 1).run(300);

    expect(printed).to.have.length(1);
    expect(printed[0]).to.match(/W1N1 has no room for \d+ × extension/);
  });

  it('places a few sites at a time, the most urgent first, and says nothing of a whole plan', () => {
    const { run, sites } = settle(hallLot(), 7);

    run(50);

    // Masons build the ramparts, so those do not wait for the rest.
    const others = sites().filter(site => site.structureType !== 'rampart');
    expect(others.map(site => site.structureType)).to.deep.equal(['spawn', ...Array(4).fill('extension')]);
    expect(sites().length - others.length).to.be.within(1, 5);
    expect(printed).to.deep.equal([]);
  });

  it('plans once more round what is built by hand, even a wall, and destroys nothing', () => {
    const { room, run, build } = settle(hallLot(), 2);
    run(1);
    const [lab, tower] = (['lab', 'tower'] as const).map(type => tilesOf(planNow().placements, type)[0]);
    const built = [build('extension', lab), build('constructedWall', tower, {})];

    run(300);

    expect(room.find(FIND_STRUCTURES)).to.include.members(built);
    const onThem = planNow().placements.filter(({ tile }) => tile === lab || tile === tower);
    expect(onThem.map(({ type }) => type)).to.deep.equal(['extension']);
    expect(Memory.picket.counters).to.include({ plans: 2 });
  });

  it("clears a former owner's wall only where it is in the way", () => {
    const { room, run, build } = settle(hallLot(), 1);
    run(1);
    const planned = planNow().placements.map(({ tile }) => tile);
    const [inTheWay, aside] = [planNow().upgradeContainer, at(1, 13)].map(tile => build('constructedWall', tile, {}));

    run(20);

    expect(planned).not.to.include(at(1, 13));
    expect(room.find(FIND_STRUCTURES)).to.include(aside).and.not.include(inTheWay);
  });
});
