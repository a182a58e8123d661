import { expect } from 'chai';
import type * as Opening from '../../../../src/economy/building/opening';
import { neighbours, tileAt, xOf, yOf } from '../../../../src/grid/tile';
import type * as Dismantling from '../../../../src/planner/dismantling';
import { addColony } from '../../support/colony';
import { printed, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { play } from '../../support/missions';

const dismantling = () => load<typeof Dismantling>('planner/dismantling');
const run = (ticks = 1) => play([load<typeof Opening>('economy/building/opening').opening], ticks);

describe('economy/building/opening', () => {
  useGame();
  const THIN = tileAt(10, 9);

  function wallInSource(hitsAt: (tile: number) => number | undefined) {
    const { room } = addColony();
    room.add(FIND_SOURCES, 10, 10);
    for (const tile of neighbours(tileAt(10, 10))) {
      const hits = hitsAt(tile);
      if (hits) room.build(STRUCTURE_WALL, xOf(tile), yOf(tile), { hits });
    }
  }

  it('orders the thinnest wall before a source destroyed, and says how to keep it', () => {
    wallInSource(tile => (tile === THIN ? 1000 : 90_000));
    run();
    expect(dismantling().tilesToDestroyIn('W1N1')).to.eql([THIN]);
    expect(printed.join()).to.include("bot.dismantle('W1N1', 10, 9, false)");
  });

  it('opens a tight ring round the only spawn', () => {
    const { room } = addColony();
    room.add(FIND_SOURCES, 10, 10);
    const [{ pos }] = room.find(FIND_STRUCTURES).filter(({ structureType }) => structureType === STRUCTURE_SPAWN);
    const ring = neighbours(tileAt(pos.x, pos.y));
    for (const tile of ring) room.build(STRUCTURE_WALL, xOf(tile), yOf(tile), { hits: 1000 });
    run();
    expect(
      dismantling()
        .tilesToDestroyIn('W1N1')
        .map(tile => ring.includes(tile)),
    ).to.eql([true]);
  });

  it('leaves walls that have a gap', () => {
    wallInSource(tile => (tile === THIN ? undefined : 1000));
    run();
    expect(dismantling().tilesToDestroyIn('W1N1')).to.eql([]);
  });

  it('leaves thick walls', () => {
    wallInSource(() => 1_000_000);
    run();
    expect(dismantling().tilesToDestroyIn('W1N1')).to.eql([]);
  });

  it('proposes no other wall once the player has cancelled one', () => {
    wallInSource(tile => (tile === THIN ? 1000 : 90_000));
    run();
    dismantling().cancelDestruction({ room: 'W1N1', tile: THIN });
    run(450);
    expect(dismantling().tilesToDestroyIn('W1N1')).to.eql([]);
  });
});
