import { expect } from 'chai';
import type { Plan } from '../../../src/planner/layout/plan';
import type * as Store from '../../../src/planner/store';
import { addColony } from '../support/colony';
import { globalReset, tick, tickToSweep, useGame } from '../support/game';
import { load } from '../support/heap';
import { hallLot, planFor } from '../support/planner-inputs';

const store = () => load<typeof Store>('planner/store');

/** The order within a type is all that a plan promises. */
const byType = (plan?: Plan) =>
  plan && { ...plan, placements: plan.placements.toSorted((a, b) => a.type.localeCompare(b.type)) };

describe('planner/store', () => {
  useGame();
  let plan: Plan;
  before(() => (plan = planFor(hallLot())));

  it('reads a plan back after a global reset, from under 2 KB of Memory', () => {
    store().savePlan('W1N1', plan);
    globalReset();

    expect(byType(store().planOf('W1N1'))).to.deep.equal(byType(plan));
    expect(JSON.stringify(Memory.picket.plans).length).to.be.below(2000);
  });

  it('keeps the old plan and the notebook until the new plan is saved', () => {
    store().savePlan('W1N1', plan);
    store().orderPlan('W1N1', true);
    store().trialScoresOf('W1N1').set(7, 420);
    globalReset();
    expect([store().planOf('W1N1')?.hub, store().trialScoresOf('W1N1').get(7)]).to.deep.equal([plan.hub, 420]);

    store().savePlan('W1N1', { ...plan, hub: 1 });
    tick();

    expect(store().planOf('W1N1')?.hub).to.equal(1);
    expect(store().statusOf('W1N1')).to.include({ rebuilding: true }).and.not.have.property('scores');
  });

  it('ends a rebuild for which no plan was found', () => {
    store().orderPlan('W1N1', true);
    store().savePlan('W1N1', undefined);
    expect([store().planOf('W1N1'), store().statusOf('W1N1').rebuilding]).to.deep.equal([undefined, undefined]);
  });

  it('forgets the rooms that are no longer ours', () => {
    for (const room of ['W1N1', 'W2N2']) store().savePlan(room, plan);
    addColony('W2N2');
    tickToSweep();
    expect(Memory.picket.plans).to.have.keys('W2N2');
  });
});
