import { expect } from 'chai';
import type * as Heal from '../../../src/combat/heal';
import { addCreep, addHostile, unitOf } from '../support/colony';
import { tickWithThreats, times } from '../support/fight';
import { addRoom, useGame } from '../support/game';
import { load } from '../support/heap';

describe('combat/heal', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  beforeEach(() => void (room = addRoom()));

  const healer = (name: string, y = 20, parts = times(5, HEAL)) => addCreep(room, name, { x: 20, y, parts });
  function patient(name: string, x: number, lost: number, y = 20) {
    const creep = addCreep(room, name, { x, y, parts: times(10, MOVE) });
    creep.hits -= lost;
    return creep;
  }

  /** The names of those who cannot shoot afterwards. */
  function healAhead() {
    tickWithThreats();
    const busy = load<typeof Heal>('combat/heal').healAhead(Object.keys(Game.creeps).map(unitOf));
    return [...busy].map(({ name }) => name);
  }

  it('spends no intent with nobody in reach hurt or in danger', () => {
    const creep = healer('Ann');
    patient('Bob', 21, 0);
    patient('Cy', 24, 500);
    healAhead();
    expect([creep.heal.callCount, creep.rangedHeal.callCount]).to.eql([0, 0]);
  });

  it('heals the worst hurt of those beside it, before one that is farther', () => {
    const creep = healer('Ann');
    const [, worse] = [patient('Bob', 21, 100), patient('Cy', 19, 200), patient('Di', 23, 900)];
    expect(healAhead()).to.eql([]);
    expect(creep.heal.args).to.eql([[worse]]);
  });

  it('heals from afar, and says that the healer cannot shoot', () => {
    const [creep, far] = [healer('Ann'), patient('Bob', 23, 100)];
    expect(healAhead()).to.eql(['Ann']);
    expect(creep.rangedHeal.args).to.eql([[far]]);
  });

  it('leaves a shooter its shot while there is danger', () => {
    const creep = healer('Ann', 20, [HEAL, RANGED_ATTACK]);
    patient('Bob', 23, 100);
    addHostile(room, 40, 40, [ATTACK, MOVE]);
    expect([healAhead(), creep.rangedHeal.callCount]).to.eql([[], 0]);
  });

  it('does not have two healers mend the same wound', () => {
    const healers = [healer('Ann'), healer('Bob', 21)];
    const patients = [patient('Cy', 21, 60), patient('Di', 19, 50)];
    healAhead();
    expect(healers.map(({ heal }) => heal.args)).to.eql(patients.map(creep => [[creep]]));
  });

  it('heals the one whom an enemy could strike, before it is hurt', () => {
    const creep = healer('Ann');
    const [, front] = [patient('Bob', 19, 0), patient('Cy', 21, 0)];
    addHostile(room, 24, 20, times(10, RANGED_ATTACK));
    healAhead();
    expect(creep.heal.args).to.eql([[front]]);
  });

  it('expects the next blow where the last one landed', () => {
    const creep = healer('Ann');
    const [, struck] = [patient('Bob', 21, 0), patient('Cy', 21, 0, 21)];
    const enemy = addHostile(room, 23, 20, times(10, RANGED_ATTACK));
    const data = { targetId: struck.id, damage: 100, attackType: EVENT_ATTACK_TYPE_RANGED };
    room.events = [{ event: EVENT_ATTACK, objectId: enemy.id, data }];
    healAhead();
    expect(creep.heal.args).to.eql([[struck]]);
  });
});
