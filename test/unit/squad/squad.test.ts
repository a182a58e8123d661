import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import type { Squad } from '../../../src/squad/record';
import type * as SquadModule from '../../../src/squad/squad';
import type * as FirstStrike from '../../../src/threat/first-strike';
import { addColony, addCreep, addHostile, colonyOf } from '../support/colony';
import { addRoom, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionType, play } from '../support/missions';

describe('squad/squad', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  beforeEach(() => {
    addColony('W9N9');
    room = addRoom();
    load<typeof FirstStrike>('threat/first-strike').noteFoe('Enemy');
  });

  const member = (parts: BodyPartConstant[]) =>
    addCreep(room, 'Ann', { x: 20, y: 20, parts, memory: { mission: 'squad one', slot: 0 } });

  /** Runs a squad for a tick, whose order is for this room. */
  function runFor(target: string, objective?: number) {
    const here = { room: room.name, tile: tileAt(20, 20) };
    const squad: Squad = {
      room: target,
      home: 'W9N9',
      members: [{}, {}],
      phase: 'forming',
      rally: here,
      door: here,
      lead: 0,
      progressed: Game.time,
      objective,
    };
    play([missionType('squad', { list: () => [['one', colonyOf('W9N9')]] })]);
    load<typeof SquadModule>('squad/squad').runSquad('one', squad, { kind: 'attack', failures: [] }, []);
  }

  it('starts no fight with a keeper or a worker on the march', () => {
    const creep = member([RANGED_ATTACK, MOVE]);
    addHostile(room, 23, 20, [ATTACK], 'Source Keeper');
    addHostile(room, 17, 20, [WORK, CARRY]);
    runFor('W2N1');
    expect(creep.rangedAttack.callCount).to.equal(0);
    runFor(room.name);
    expect(creep.rangedAttack.callCount).to.equal(1);
  });

  it("breaks the objective's rampart first, and wastes no blow on a creep under one", () => {
    const creep = member([ATTACK, MOVE]);
    room.build(STRUCTURE_SPAWN, 21, 20, { my: false, store: {} });
    const [rampart] = [21, 19].map(x => room.build(STRUCTURE_RAMPART, x, 20, { my: false }));
    addHostile(room, 19, 20, [ATTACK]);
    runFor(room.name, tileAt(21, 20));
    expect(creep.attack.args).to.eql([[rampart]]);
  });
});
