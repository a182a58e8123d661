// What a colony lacks for a siege that it cannot win, in the player's words.
import { boostAmountsFor, USES } from '../rules/boosts';
import type { Means } from '../rules/composition';
import { combatPower } from '../rules/damage';
import { listOf, without } from '../rules/resources';
import { composeForSiege, MOST_SQUADS } from '../rules/siege';
import { fireOf, type Siege } from '../rules/siege-forecast';
import { priceOf } from '../rules/team';
import { sumBy } from '../util/lists';
import { capacityAt } from './garrison';

/** An endless stock of each use's strongest compound. */
const EVERY_BOOST = Object.fromEntries(Object.values(USES).map(({ tiers }) => [tiers[2], Infinity]));

function describeDefence({ towers, hottest, garrison, hits, repair }: Siege, verdict: 'killed' | 'outlasted'): string {
  const armed = garrison.filter(({ body }) => combatPower(body) > 0);
  const boosted = armed.some(({ body }) => body.some(({ boost }) => boost)) ? ' boosted' : '';
  const defenders = `the ${armed.length}${boosted} defenders that it can field`;
  if (verdict === 'killed')
    return `no squad can outheal its ${towers.length} towers (${fireOf(towers, hottest)} a tick) and ${defenders}`;
  return `${MOST_SQUADS} squads do not break its ${hits} hits against ${defenders} and repair of ${repair.rate} a tick`;
}

/** The first of these that would turn the verdict: energy, boosts, a larger colony. */
function remedyFor(siege: Siege, home: string, means: Means): string {
  const rich = { ...means, purse: Infinity };
  const stocked = { ...rich, compounds: { ...means.compounds, ...EVERY_BOOST } };
  const grown = { ...stocked, energy: capacityAt(8) };
  for (const better of [rich, stocked, grown]) {
    const winner = composeForSiege(siege, better);
    if (typeof winner === 'string') continue;
    if (better === rich) return `${home} lacks the ${sumBy(winner.force, priceOf)} energy for a force that wins`;
    const missing = listOf(without(boostAmountsFor(winner.force.flat(), winner.boosts), means.compounds));
    const wants = missing.map(([compound, amount]) => `${amount} ${compound}`);
    if (better === grown) wants.unshift('the extensions for larger bodies');
    return `${home} lacks ${wants.join(', ') || 'the boosts to replace its squads'}`;
  }
  return 'no boosts would change that, so it has to run short of energy or boosts first, or be nuked';
}

export const describeLack = (siege: Siege, verdict: 'killed' | 'outlasted', home: string, means: Means): string =>
  `${describeDefence(siege, verdict)}; ${remedyFor(siege, home, means)}`;
