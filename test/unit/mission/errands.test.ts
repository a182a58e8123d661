import { expect } from 'chai';
import sinon from 'sinon';
import type * as Manager from '../../../src/mission/manager';
import type * as Moves from '../../../src/movement/moves';
import type * as Intel from '../../../src/world/intel/intel';
import type { Unit } from '../../../src/world/units';
import { addColony, addCreep, unitOf } from '../support/colony';
import { addRoom, printed, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionType, play, rosterOf } from '../support/missions';

const moves = () => load<typeof Moves>('movement/moves');
const explainAnn = () => load<typeof Manager>('mission/manager').explain(unitOf('Ann'));

describe('mission/errands', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  let ann: ReturnType<typeof addCreep>;
  let errand: ((unit: Unit) => void) | undefined;
  let worked: string[];

  const stepRight = (unit: Unit) => moves().stepTo(unit, [unit.tile + 1]);

  const types = () => [
    missionType('asking', {
      run() {
        const [unit, run] = [unitOf('Ann'), errand];
        if (run) unit.errand = { doing: 'mending a rampart', run: () => run(unit) };
      },
    }),
    missionType('dig', {
      run: (_state, _mission, creeps) => void (worked = creeps.map(({ name }) => name)),
      runCreep: unit => void (unit.name === 'Ann' ? moves().pushTo(unit, unit.tile - 1) : moves().standBy(unit)),
      explain: () => 'digging',
    }),
  ];

  beforeEach(() => {
    home = addColony();
    [ann] = ['Ann', 'Bob'].map((name, i) =>
      addCreep(home.room, name, { x: 10, y: 10 + 5 * i, memory: { mission: 'dig W1N1' } }),
    );
    errand = stepRight;
  });

  it("replaces the creep's work and its move, for that tick only, and is the reason that is given", () => {
    const all = types();
    play(all);
    expect([worked, ann.move.args, explainAnn()]).to.eql([['Bob'], [[RIGHT]], 'mending a rampart']);

    errand = undefined;
    play(all);
    expect([worked, ann.move.lastCall.args, explainAnn()]).to.eql([['Ann', 'Bob'], [LEFT], 'digging']);
  });

  it('leaves the creep with its mission, and is no stall however long it lasts', () => {
    const standStill = (errand = sinon.fake());
    play(types(), 200);
    expect([standStill.callCount, rosterOf('dig W1N1')]).to.eql([200, ['Ann', 'Bob']]);
  });

  it('is not run by a creep that is being spawned', () => {
    const run = (errand = sinon.fake());
    ann.spawning = true;
    play(types());
    expect(run.callCount).to.equal(0);
  });

  it('stops no other creep if it throws', () => {
    errand = sinon.fake.throws('broken');
    play(types());
    expect(worked).to.eql(['Bob']);
    expect(printed.join()).to.include('broken');
  });

  it('gives way to an evacuation', () => {
    addRoom('W2N1');
    home.room.exits = { [LEFT]: 'W2N1' };
    home.room.add(FIND_NUKES, 25, 25, { timeToLand: 30 });
    tick();
    load<typeof Intel>('world/intel/intel').observe();
    play(types());
    expect(ann.move.args.flat()).to.have.length(1);
    expect(ann.move.args[0][0]).to.be.oneOf([TOP_LEFT, LEFT, BOTTOM_LEFT]);
  });
});
