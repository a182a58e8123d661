import '../support/constants';
import { expect } from 'chai';
import _ from 'lodash';
import * as v from 'valibot';
import { Archive, isDefeat } from '../../../sim/rival/archive';
import { KNOWN_PLANS, QUADS } from '../../../sim/rival/known-plans';
import { bodiesOf, LEVELS, PLAN, type Plan, wave } from '../../../sim/rival/plan';
import { anyPlan, varied } from '../../../sim/rival/variation';
import { seeded } from '../../../sim/util/random';

const outcomeWith = (loss: number, isRazed = false) => ({
  loss,
  cost: 100,
  isRazed,
  hasUsedSafeMode: false,
  errors: [],
});

describe("the rival's plans", () => {
  it('stay valid however they are varied, with bodies that a spawn can make', () => {
    const random = seeded(1);
    for (let plan of [...KNOWN_PLANS, ..._.times(20, () => anyPlan(8, random))])
      for (let step = 0; step < 30; step++, plan = varied(plan, random)) {
        expect(v.is(PLAN, plan), JSON.stringify(plan)).to.equal(true);
        for (const body of plan.waves.flatMap(bodiesOf) as [BodyPartConstant, number][][]) {
          expect(_.sum(body, ([, count]) => count)).to.be.within(1, MAX_CREEP_SIZE);
          expect(_.sum(body, ([type, count]) => count * BODYPART_COST[type])).to.be.at.most(12_900);
        }
      }
  });

  it('give a boosted quad its weapons on a diagonal', () => {
    const mainParts = bodiesOf(QUADS.dismantling).map(body => body[1]);
    const [work, heal] = [
      ['work', 30, 'XZH2O'],
      ['heal', 30, 'XLHO2'],
    ];
    expect(mainParts).to.eql([work, heal, heal, work]);
  });
});

describe("the rival's search", () => {
  it('breeds worse plans than chance makes', () => {
    const [archive, random] = [new Archive(), seeded(2)];
    const latest: number[] = [];
    const lossBy = ({ waves: [first] }: Plan) => first.parts * first.count * (1 + first.tier) * (1 + first.healers);

    for (let game = 0; game < 400; game++) {
      const plan = archive.next([5], random);
      archive.add({ plan, outcome: outcomeWith(lossBy(plan)) });
      if (game >= 300) latest.push(lossBy(plan));
    }

    const byChance = latest.map(() => lossBy(anyPlan(5, random)));
    expect(_.sum(latest)).to.be.above(3 * _.sum(byChance));
  });

  it('keeps only the worst of each kind, and puts a razed base at RCL 8 first', () => {
    const archive = new Archive();
    const plans = LEVELS.map((rcl): Plan => ({ rcl, waves: [wave({})], nukes: 0 }));
    for (const loss of [100, 300, 200]) archive.add({ plan: plans[0], outcome: outcomeWith(loss) });
    archive.add({ plan: plans[1], outcome: outcomeWith(200) });
    archive.add({ plan: plans[3], outcome: outcomeWith(50, true) });

    expect(archive.worst.map(played => [played.outcome.loss, isDefeat(played)])).to.eql([
      [50, true],
      [300, true],
      [200, false],
    ]);
  });
});
