import { expect } from 'chai';
import { neighbours, tileAt, xOf, yOf } from '../../../src/grid/tile';
import { fitByRole } from '../../../src/mission/mission';
import type * as Travel from '../../../src/movement/travel';
import type { Unit } from '../../../src/world/units';
import { addColony, addCreep, addStore, unitOf } from '../support/colony';
import { globalReset, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionType, play, rosterOf, wanting } from '../support/missions';

describe('mission/idle', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  const spawned = () => home.spawn.spawnCreep.args.map(([, name]) => name.split('-')[0]);
  const asking = (role: string) => missionType(role, { roles: [role], fit: fitByRole, plan: wanting({ role }) });

  beforeEach(() => void (home = addColony()));

  const addIdle = (name: string, memory = {}, parts?: BodyPartConstant[]) =>
    addCreep(home.room, name, { parts, memory: { mission: 'idle W1N1', ...memory } });
  const picky = () => missionType('picky', { fit: () => Infinity });

  it('employs one in place of a spawn, and only as many as are wanted', () => {
    ['Ann', 'Bob'].forEach(name => addIdle(name));
    let isWanted = false;
    const types = [
      missionType('dig', {
        fit: fitByRole,
        period: 3,
        plan: mission => (isWanted ? wanting()(mission) : { state: 0 }),
      }),
    ];
    play(types, 10);
    isWanted = true;
    play(types, 3);
    expect([spawned(), rosterOf('dig W1N1'), rosterOf('idle W1N1')]).to.eql([[], ['Ann'], ['Bob']]);
  });

  it('employs none that is retired or has another role', () => {
    addIdle('Ann', { retired: true });
    addIdle('Bob', { role: 'scout' });
    play([asking('worker')], 3);
    expect(spawned()).to.eql(['worker']);
    expect(rosterOf('idle W1N1')).to.eql(['Ann', 'Bob']);
  });

  it('recycles one after it has waited for work', () => {
    const creep = addIdle('Ann');
    const types = [picky()];
    play(types, 145);
    expect([home.spawn.recycleCreep.callCount, creep.suicide.callCount]).to.eql([0, 0]);
    play(types, 10);
    expect(home.spawn.recycleCreep.firstCall.args).to.eql([creep]);
    expect(unitOf('Ann').memory.retired).to.equal(true);
  });

  it('recycles one as soon after a global reset', () => {
    addIdle('Ann');
    play([picky()], 100);
    globalReset();
    play([picky()], 45);
    expect(home.spawn.recycleCreep.callCount).to.equal(0);
    play([picky()], 10);
    expect(home.spawn.recycleCreep.callCount).to.be.above(0);
  });

  it('gives up a creep that walls have shut in, and lets its mission spawn another', () => {
    const creep = addCreep(home.room, 'Ann', { x: 10, y: 10, memory: { mission: 'walk W1N1' } });
    for (const tile of neighbours(tileAt(10, 10))) home.room.build(STRUCTURE_WALL, xOf(tile), yOf(tile));
    const { travel, near } = load<typeof Travel>('movement/travel');
    const runCreep = (unit: Unit) => void travel(unit, near({ room: 'W1N1', tile: tileAt(30, 30) }));
    play([missionType('walk', { plan: wanting(), fit: fitByRole, onStall: () => true, runCreep })], 180);
    expect(creep.suicide.called).to.equal(true);
    expect(spawned()).to.eql(['worker']);
  });

  it('does not keep one waiting that no mission could take, and does not walk a scout to the spawn', () => {
    const [fighter, scout] = [addIdle('Ann', { role: 'fighter' }), addIdle('Bob', { role: 'scout' }, [MOVE])];
    play([picky()]);
    expect(home.spawn.recycleCreep.args).to.eql([[fighter]]);
    expect(scout.suicide.callCount).to.equal(1);
  });

  it('has one put away its load before it is recycled', () => {
    const storage = addStore(home.room, STRUCTURE_STORAGE, 24, 27, 1e6);
    const creep = addCreep(home.room, 'Ann', { holds: { O: 70 }, memory: { mission: 'idle W1N1', retired: true } });
    play([]);
    expect(creep.transfer.args).to.eql([[storage, 'O', 70]]);
    expect(home.spawn.recycleCreep.callCount).to.equal(0);
  });
});
