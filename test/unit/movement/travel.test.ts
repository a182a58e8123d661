import { expect } from 'chai';
import { directionTo, neighbours, range, tileAt, tileOf, xOf, yOf } from '../../../src/grid/tile';
import type * as Moves from '../../../src/movement/moves';
import type * as Traffic from '../../../src/movement/traffic';
import type * as Travel from '../../../src/movement/travel';
import type * as Units from '../../../src/world/units';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

function addWalker(room: ReturnType<typeof addRoom>, name: string, tile: number) {
  const creep = room.addCreep(name, xOf(tile), yOf(tile));
  creep.move = (direction: number) => {
    const from = tileOf(creep.pos);
    const next = neighbours(from).find(tile => directionTo(from, tile) === direction)!;
    Object.assign(creep.pos, { x: xOf(next), y: yOf(next) });
    return OK;
  };
  return creep;
}

describe('movement/travel', () => {
  useGame();

  const WORK_TILE = tileAt(20, 20);
  for (const side of neighbours(WORK_TILE))
    it(`gets past a worker that has only one tile to work on, from ${xOf(side)},${yOf(side)}`, () => {
      const room = addRoom();
      const [start, goal] = [3, -3].map(steps => WORK_TILE + steps * (side - WORK_TILE));
      const [walker] = [addWalker(room, 'walker', start), addWalker(room, 'worker', WORK_TILE)];
      const { near, travel } = load<typeof Travel>('movement/travel');

      for (let i = 0; i < 12; i++) {
        tick();
        for (const unit of load<typeof Units>('world/units').allUnits())
          travel(unit, near({ room: room.name, tile: unit.name === 'walker' ? goal : WORK_TILE }, 0));
        load<typeof Traffic>('movement/traffic').resolveTraffic();
      }

      expect(range(tileOf(walker.pos), goal)).to.equal(0);
    });

  it('pushes past such a worker at once from an exit, where it cannot wait', () => {
    const room = addRoom();
    const [exit, inside] = [tileAt(20, 0), tileAt(20, 1)];
    const [walker] = [addWalker(room, 'walker', exit), addWalker(room, 'worker', inside)];
    const { hold, stepTo } = load<typeof Moves>('movement/moves');

    tick();
    for (const unit of load<typeof Units>('world/units').allUnits()) {
      if (unit.name === 'walker') stepTo(unit, [inside]);
      else hold(unit, { tile: inside, range: 0 });
    }
    load<typeof Traffic>('movement/traffic').resolveTraffic();

    expect(tileOf(walker.pos)).to.equal(inside);
  });
});
