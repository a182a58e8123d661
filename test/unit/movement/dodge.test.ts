import { expect } from 'chai';
import { tileAt, xOf } from '../../../src/grid/tile';
import type * as Dodge from '../../../src/movement/dodge';
import type * as Moves from '../../../src/movement/moves';
import type * as Intel from '../../../src/world/intel/intel';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { tickWithThreats } from '../support/fight';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const moves = () => load<typeof Moves>('movement/moves');

describe('movement/dodge', () => {
  useGame();
  let [west, east]: ReturnType<typeof addRoom>[] = [];

  beforeEach(() => {
    [west, east] = [addRoom('W2N1'), addRoom('W1N1')];
    west.exits = { [RIGHT]: 'W1N1' };
    east.exits = { [LEFT]: 'W2N1' };
  });

  const nuke = (room: typeof east, timeToLand: number) => room.add(FIND_NUKES, 25, 25, { timeToLand });

  /** The columns that a creep in the east room may step to, when its work asks for these. */
  function columnsAllowed(x: number, wished: number[] | undefined, isOrdered = false) {
    addCreep(east, 'Ann', { x, y: 20 });
    tick();
    load<typeof Intel>('world/intel/intel').observe();
    tickWithThreats();
    const unit = unitOf('Ann');
    if (isOrdered) moves().order(unit);
    if (wished)
      moves().stepTo(
        unit,
        wished.map(column => tileAt(column, 20)),
      );
    load<typeof Dodge>('movement/dodge').dodgeThreats();
    const steps = moves().stepsWished(unit);
    return steps && [...new Set(steps.map(xOf))];
  }

  describe('in a room that a nuke is about to hit', () => {
    it('lets a creep leave before it has to, though the far side of the border is kept clear', () => {
      nuke(east, 150);
      expect(columnsAllowed(1, [0])).to.eql([0]);
    });

    it('lets one that is on the exit be carried across', () => {
      nuke(east, 150);
      expect(columnsAllowed(0, [])).to.eql([]);
    });

    it('lets one go on with its work while there is time', () => {
      nuke(east, 150);
      expect(columnsAllowed(5, [6])).to.eql([6]);
    });

    for (const isOrdered of [false, true])
      it(`sends one out at the last, whatever its ${isOrdered ? 'order' : 'work'} asks`, () => {
        nuke(east, 30);
        expect(columnsAllowed(5, [6], isOrdered)).to.eql([4]);
      });

    it('does not let one leave early into the arms of a raider', () => {
      nuke(east, 150);
      addHostile(west, 47, 20, [RANGED_ATTACK, MOVE], 'Invader');
      expect(columnsAllowed(1, [0])).to.equal(undefined);
    });

    it('does not let one leave for another such room', () => {
      nuke(east, 150);
      nuke(west, 150);
      expect(columnsAllowed(1, [0])).not.to.include(0);
    });
  });

  describe('next to such a room', () => {
    it('lets a creep cross while the landing is far off', () => {
      nuke(west, 1000);
      expect(columnsAllowed(1, [0])).to.eql([0]);
    });

    it('moves a creep away from the border', () => {
      nuke(west, 150);
      expect(columnsAllowed(1, [0])).to.eql([2]);
    });

    it('stops even a creep under orders', () => {
      nuke(west, 150);
      expect(columnsAllowed(1, [0], true)).to.equal(undefined);
    });
  });
});
