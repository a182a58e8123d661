import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type * as Prey from '../../../src/squad/prey';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { addRoomWithFoe, tickWithThreats } from '../support/fight';
import { useGame } from '../support/game';
import { load } from '../support/heap';

const prey = () => load<typeof Prey>('squad/prey');

describe('squad/prey', () => {
  useGame();
  let room: ReturnType<typeof addRoomWithFoe>;
  beforeEach(() => {
    room = addRoomWithFoe();
  });

  const member = (parts: BodyPartConstant[], name = 'Ann', x = 20) => addCreep(room, name, { x, y: 20, parts });
  const squad = () => (tickWithThreats(), Object.keys(Game.creeps).map(unitOf));

  const preyFor = (kind: 'attack' | 'hold') => prey().preyOf(squad(), { kind, failures: [] });
  beforeEach(() => void member([ATTACK, MOVE]));

  it('goes for the nearest fighter before any worker, and for none on a rampart', () => {
    expect(preyFor('attack')).to.equal(undefined);
    addHostile(room, 21, 20, [WORK, CARRY]);
    expect(preyFor('attack')).to.equal(tileAt(21, 20));
    for (const x of [45, 40, 30]) addHostile(room, x, 20, [ATTACK]);
    room.build(STRUCTURE_RAMPART, 30, 20, { my: false });
    expect(preyFor('attack')).to.equal(tileAt(40, 20));
  });

  it("leaves the mineral's keeper alone when it holds a room for the miners", () => {
    Memory.picket.intel = { W1N1: { sources: [tileAt(40, 40)], seen: Game.time } };
    addHostile(room, 22, 20, [ATTACK], 'Source Keeper');
    addHostile(room, 41, 41, [ATTACK], 'Source Keeper');
    expect([preyFor('attack'), preyFor('hold')]).to.eql([tileAt(22, 20), tileAt(41, 41)]);
  });

  it('waits by the lair that spawns next', () => {
    room.build(STRUCTURE_KEEPER_LAIR, 10, 10, { ticksToSpawn: 200 });
    room.build(STRUCTURE_KEEPER_LAIR, 40, 40, { ticksToSpawn: 20 });
    room.build(STRUCTURE_KEEPER_LAIR, 30, 30);
    const place = prey().waitingPlaceOf(squad()[0], { kind: 'attack', failures: [] });
    expect(place).to.eql({ room: 'W1N1', tile: tileAt(40, 40), range: 4 });
  });
});
