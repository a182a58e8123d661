import { expect } from 'chai';
import sinon from 'sinon';
import * as v from 'valibot';
import type * as Colonies from '../../../src/colony/colony';
import type * as Journal from '../../../src/runtime/journal';
import type * as RecordsModule from '../../../src/runtime/records';
import type * as MemoryModule from '../../../src/runtime/state/memory';
import { MAYBE_NUMBER, TEXT } from '../../../src/runtime/state/shapes';
import type * as Upkeep from '../../../src/runtime/state/upkeep';
import { addColony, addCreep } from '../support/colony';
import { globalReset, loadMemory, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { missionOf, missionType, play, registry, rosterOf } from '../support/missions';

const PATIENCE = 20;

const recordsModule = () => load<typeof RecordsModule>('runtime/records');

/** A kind of lasting mission, as a bot that has just been loaded would declare it. */
function declare(name = 'visit', isOrder?: true) {
  const shape = v.object({ home: TEXT, due: MAYBE_NUMBER });
  const records = new (recordsModule().Records)(name, {
    keyedBy: 'room',
    shape,
    journal: 'order',
    patience: PATIENCE,
    isOrder,
  });
  const homeOf = (target: string) => load<typeof Colonies>('colony/colony').colonyIn(records.get(target)!.home);
  const review = sinon.stub();
  const onOverdue = sinon.fake((target: string) => records.fail(target, `${target} took too long.`));
  const type = missionType(name, { period: 1, lasting: { records, homeOf, onOverdue }, review });
  return { records, review, onOverdue, type, play: (ticks = 1) => play([type], ticks) };
}

const running = () =>
  registry()
    .allMissions()
    .filter(({ type }) => type.lasting)
    .map(({ id, colony }) => `${id} for ${colony.name}`);

const journal = () =>
  load<typeof Journal>('runtime/journal')
    .allEntries()
    .map(({ kind, text, isUnmailed }) => [kind, text, !!isUnmailed]);

describe('mission: lasting missions, and runtime/records', () => {
  useGame();
  let home: ReturnType<typeof addColony>;
  let visits: ReturnType<typeof declare>;
  const start = (target = 'W5N5', room = 'W1N1') => visits.records.start(target, { home: room });

  beforeEach(() => {
    home = addColony();
    visits = declare();
    visits.play();
  });

  describe('the list', () => {
    it('has a mission for each record from the next tick, in its own colony', () => {
      addColony('W2N1');
      visits.play();
      expect(running()).to.eql([]);
      start('W5N5');
      start('W6N6', 'W2N1');
      visits.play();
      expect(running()).to.eql(['visit W5N5 for W1N1', 'visit W6N6 for W2N1']);
    });

    it('lets another colony stand in for one that is lost, so that the mission can end', () => {
      start('W5N5', 'W9N9');
      visits.play();
      expect(running()).to.eql(['visit W5N5 for W1N1']);
      visits.play(PATIENCE);
      expect(running()).to.eql([]);
    });

    it('has the mission again after a global reset, with its creeps', () => {
      start();
      addCreep(home.room, 'Ann', { memory: { mission: 'visit W5N5' } });
      globalReset();
      declare().play();
      expect(rosterOf('visit W5N5')).to.eql(['Ann']);
    });

    it('has none for a damaged record', () => {
      start();
      Object.assign(Memory.picket.visit as object, { W6N6: { home: 7 } });
      tick();
      loadMemory();
      visits.play();
      expect(running()).to.eql(['visit W5N5 for W1N1']);
    });

    it('has none after a respawn', () => {
      start();
      visits.play();
      load<typeof Upkeep>('runtime/state/upkeep').clearOldLife();
      visits.play();
      expect([running(), visits.records.all()]).to.eql([[], []]);
    });
  });

  describe('the review', () => {
    it('comes before each plan', () => {
      start();
      visits.play(3);
      expect([visits.review.callCount, visits.type.plan.callCount]).to.eql([3, 3]);
      expect(visits.review.firstCall.calledBefore(visits.type.plan.firstCall)).to.equal(true);
    });

    it('does not keep the mission from planning when it throws', () => {
      visits.review.throws(new Error('broken'));
      start();
      visits.play();
      expect(missionOf('visit W5N5').plan).to.exist;
    });

    it('is left out for a mission that another has ended earlier in the tick', () => {
      start('W5N5');
      start('W6N6');
      visits.review.callsFake(() => visits.records.discard('W6N6'));
      visits.play();
      expect(visits.review.callCount).to.equal(1);
    });
  });

  describe('the deadline', () => {
    /** Asserts that the mission is overdue in just so many ticks. */
    function expectOverdueIn(ticks: number) {
      visits.play(ticks - 1);
      expect(visits.onOverdue.callCount).to.equal(0);
      visits.review.resetHistory();
      visits.play();
      expect([visits.onOverdue.args, visits.review.callCount]).to.eql([[['W5N5']], 0]);
    }

    beforeEach(() => void start());

    it('is told to the mission in place of its review, when its patience has run out', () => {
      expectOverdueIn(PATIENCE);
    });

    it('begins again with progress', () => {
      visits.play(PATIENCE - 1);
      visits.records.noteProgress('W5N5');
      expectOverdueIn(PATIENCE);
    });

    it('is not put off by a global reset', () => {
      visits.play(9);
      globalReset();
      visits = declare();
      expectOverdueIn(PATIENCE - 10);
    });

    it('does not run while the player has paused the colony', () => {
      const pause = (paused: boolean) => ((Memory.picket.roomSettings = { W1N1: { paused } }), tick());
      pause(true);
      visits.play(3 * PATIENCE);
      expect(missionOf('visit W5N5').isPaused).to.equal(true);
      pause(false);
      visits.play();
      expectOverdueIn(PATIENCE);
    });
  });

  describe('the end', () => {
    const ENDS: Record<string, [end: () => void, entries: unknown[]]> = {
      'with its reason in the journal': [() => visits.records.end('W5N5', 'Done.'), [['order', 'Done.', false]]],
      'with a mail if it has failed': [() => visits.records.fail('W5N5', 'Lost.'), [['order', 'Lost.', true]]],
      'with no word if it is cancelled': [() => visits.records.discard('W5N5'), []],
    };
    for (const [how, [end, entries]] of Object.entries(ENDS))
      it(`comes in the next tick and frees the creeps, ${how}`, () => {
        start();
        addCreep(home.room, 'Ann', { memory: { mission: 'visit W5N5' } });
        visits.play(2);
        end();
        visits.play();
        expect([running(), rosterOf('idle W1N1'), journal()]).to.eql([[], ['Ann'], entries]);
      });

    it('is saved at once, as the start is', () => {
      const { saving } = load<typeof MemoryModule>('runtime/state/memory');
      for (const change of [() => start(), () => visits.records.discard('W5N5')]) {
        saving.due = Infinity;
        change();
        expect(saving.due).to.be.at.most(Game.time);
      }
    });

    it('comes to orders after a long absence, while other missions get their whole time again', () => {
      const attacks = declare('attack', true);
      attacks.records.start('W6N6', { home: 'W1N1' });
      start();
      tick(10_000);

      expect([recordsModule().dropOldOrders(), recordsModule().dropOldOrders()]).to.eql([true, false]);

      expect(attacks.records.targets()).to.eql([]);
      expect(visits.records.get('W5N5')?.due).to.equal(Game.time + PATIENCE);
    });
  });
});
