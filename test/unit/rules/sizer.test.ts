import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import _ from 'lodash';
import { costOf, sizeOf } from '../../../src/rules/body';
import { meleePower } from '../../../src/rules/damage';
import { meleeGuard } from '../../../src/rules/shapes';
import { lineUpOf, sizeTeam, type TeamSearch } from '../../../src/rules/sizer';
import { fightersOf, isStocked, priceOfTeam, type Team } from '../../../src/rules/team';
import { sumBy } from '../../../src/util/lists';
import { check } from '../support/properties';

const BOOST_SETS = [{}, { attack: 'UH' }, { attack: 'XUH2O' }] as const;
const COUNTS = [1, 2, 4];

const damageOf = (team: Team) => sumBy(fightersOf(team, 0), ({ body }) => meleePower(body));

/** A search in which a team wins if it does this much damage. */
function searchFor(damage: number, energy: number, stock = 9000): TeamSearch<Team, Team | undefined> {
  return {
    boostSets: BOOST_SETS,
    compounds: { UH: stock, XUH2O: stock },
    lineUpGroups: boosts => [COUNTS.map(count => lineUpOf(Array(count).fill(meleeGuard), boosts, energy))],
    wins: team => damageOf(team) >= damage,
    isGoodEnough: () => true,
    price: priceOfTeam,
    fallback: () => undefined,
  };
}

/** The lowest price of a winner with the first boost set that has one, found by trying every team. */
function slowLowestPrice({ wins, compounds }: TeamSearch<Team, unknown>, energy: number) {
  const bodies = _.range(1, 26)
    .map(meleeGuard)
    .filter(parts => costOf(parts) <= energy);
  for (const boosts of BOOST_SETS) {
    const teams = COUNTS.flatMap(count => bodies.map(parts => ({ members: Array(count).fill(parts), boosts })));
    const winners = teams.filter(team => isStocked(team, compounds) && wins(team));
    if (winners.length > 0) return Math.min(...winners.map(priceOfTeam));
  }
  return undefined;
}

describe('rules/sizer', () => {
  it('finds the cheapest winner that the energy and the compounds allow, with the cheapest boosts', () => {
    check(
      fc.property(fc.nat(6000), fc.nat(4000), fc.nat(3000), (damage, energy, stock) => {
        const search = searchFor(damage, energy, stock);

        const team = sizeTeam(search);

        const lowestPrice = slowLowestPrice(search, energy);
        expect(team === undefined).to.equal(lowestPrice === undefined);
        if (!team) return;
        expect(priceOfTeam(team)).to.equal(lowestPrice);
        expect(damageOf(team)).to.be.at.least(damage);
        expect(isStocked(team, search.compounds)).to.equal(true);
        expect(costOf(team.members[0])).to.be.at.most(energy);
        expect(sizeOf(team.members[0])).to.be.at.most(MAX_CREEP_SIZE);
      }),
      100,
    );
  });

  it('makes one forecast for each line-up that cannot win', () => {
    let forecasts = 0;
    const wins = () => {
      forecasts++;
      return false;
    };

    sizeTeam({ ...searchFor(0, 3000), wins });

    expect(forecasts).to.equal(BOOST_SETS.length * COUNTS.length);
  });

  it('tries a later group only if no earlier one wins', () => {
    const countAgainst = (damage: number) =>
      sizeTeam({
        ...searchFor(damage, 1300),
        lineUpGroups: boosts => COUNTS.map(count => [lineUpOf(Array(count).fill(meleeGuard), boosts, 1300)]),
        price: ({ members }) => -members.length,
      })?.members.length;

    expect([300, 301, 601].map(countAgainst)).to.eql([1, 2, 4]);
  });

  it('adds the margin as far as the energy allows, and drops it if the compounds are too few', () => {
    const attackWith = (energy: number, stock: number) =>
      sizeTeam({
        ...searchFor(600, energy, stock),
        boostSets: [{ attack: 'UH' }],
        lineUpGroups: boosts => [[lineUpOf([meleeGuard], boosts, energy)]],
        sizeWithMargin: smallest => smallest + 2,
      })?.members[0].attack;

    expect(attackWith(3000, 9000)).to.equal(12);
    expect(attackWith(11 * 130, 9000)).to.equal(11);
    expect(attackWith(3000, 10 * LAB_BOOST_MINERAL)).to.equal(10);
    expect(attackWith(3000, 9 * LAB_BOOST_MINERAL)).to.equal(undefined);
  });

  it('gives the fallback all the winners if none is good enough, the strongest boosts last', () => {
    const team = sizeTeam({ ...searchFor(300, 3000), isGoodEnough: () => false, fallback: winners => winners.pop() });

    expect(team?.boosts).to.eql({ attack: 'XUH2O' });
  });
});
