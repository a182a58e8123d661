// Which force breaks into a base, by the forecast.
import _ from 'lodash';
import { minBy } from '../util/lists';
import { type Boosts, boostSetsFor, type Use } from './boosts';
import { type BoostedForce, FEWEST_PARTS, type Force, type Means } from './composition';
import { forceFamiliesFor } from './siege-forces';
import { effortOf, type Opposition, oppositionTo, type Siege } from './siege-forecast';
import { fixedLineUp, sizeTeam } from './sizer';
import { isStocked, priceOf, priceOfTeam, type Team } from './team';

/** Three spawns keep this many quads in the field, beside a colony's workers. */
export const MOST_SQUADS = 3;

/** A force is replaced as it ages. A siege that takes more lives than this gives the owner time to outbuild it. */
export const MOST_LIVES = 2;

/** A force is bought smaller than the largest only if it would be done in this share of its life. */
const EASY_SHARE = 0.5;

/** An owner under attack spawns more repairers, so a force wins with ease only if it would against this much more. */
const MORE_REPAIR = 1.5;

const SIEGE_USES: readonly Use[] = ['attack', 'dismantle', 'shoot', 'heal', 'armour', 'move'];

/** A force as one team: the members are those of all its squads. */
interface SiegeTeam extends Team {
  force: Force;
  /** A forecast that is made when it is first needed, once for all the forces with the same main squad. */
  opposition: () => Opposition;
}

/** The forces that the colony can pay for and boost. */
function affordableTeams(siege: Siege, { energy, compounds, purse = Infinity }: Means, boosts: Boosts): SiegeTeam[] {
  const teams = forceFamiliesFor(siege, energy, boosts).flatMap(({ mainSquad, forces }) => {
    const opposition = _.once(() => oppositionTo({ members: mainSquad, boosts }, siege));
    return forces.map(force => ({ members: force.flat(), boosts, force, opposition }));
  });
  return teams.filter(team => priceOf(team.members) <= purse && isStocked(team, compounds));
}

/** The most lives that a force may need, and still count as winning with ease. */
function easyEffortOf({ hasFailed, hasSafeMode }: Siege): number {
  if (hasFailed) return 0;
  if (hasSafeMode) return 1;
  return EASY_SHARE;
}

function winsWithEase(team: SiegeTeam, siege: Siege): boolean {
  const repair = { ...siege.repair, rate: siege.repair.rate * MORE_REPAIR };
  return effortOf(team, team.opposition(), { ...siege, repair }) <= easyEffortOf(siege);
}

/** The lives that a force needs; Infinity if the colony cannot keep the force in the field for so long. */
function sustainedEffortOf(team: SiegeTeam, siege: Siege, { compounds }: Means): number {
  const effort = effortOf(team, team.opposition(), siege);
  if (effort <= 1) return effort;
  const withReplacements = { members: [...team.members, ...team.members], boosts: team.boosts };
  if (effort <= MOST_LIVES && isStocked(withReplacements, compounds)) return effort;
  return Infinity;
}

/** Of the forces that get to work, the one that is done soonest; or what stops them all. */
function soonestDone(teams: readonly SiegeTeam[], siege: Siege, means: Means): SiegeTeam | 'killed' | 'outlasted' {
  if (teams.length === 0) return 'killed';
  return minBy(teams, team => sustainedEffortOf(team, siege, means)) ?? 'outlasted';
}

/** The cheapest boosts and force that win with ease, or else what is done soonest; or what stops every force. */
export function composeForSiege(siege: Siege, means: Means): BoostedForce | 'killed' | 'outlasted' {
  const chosen = sizeTeam({
    boostSets: boostSetsFor(SIEGE_USES, means.compounds, FEWEST_PARTS),
    compounds: means.compounds,
    // Each size is a line-up of its own, because the smallest force that gets to work is seldom the one that is wanted.
    lineUpGroups: boosts => [affordableTeams(siege, means, boosts).map(fixedLineUp)],
    wins: ({ force, opposition }) => force.length > opposition().keptAway,
    isGoodEnough: team => winsWithEase(team, siege),
    isDear: ({ force }) => force.length > 1,
    // The price counts once for each squad, so that one large squad is chosen before several small ones.
    price: team => priceOfTeam(team) * team.force.length,
    fallback: teams => soonestDone(teams, siege, means),
  });
  if (typeof chosen === 'string') return chosen;
  return { force: chosen.force, boosts: chosen.boosts };
}
