// How a siege will go: which squads the defenders keep from the wall, and how long the others need.
import _ from 'lodash';
import { range, type Tile } from '../grid/tile';
import { sumBy } from '../util/lists';
import { type BoostedForce, paceOf } from './composition';
import { combatPower, dismantlePower, meleePower, rangedPower } from './damage';
import { bearable, FOR_GOOD } from './endurance';
import type { Fighter } from './fight';
import { ticksToLose } from './forecast';
import { MELEE_TILES } from './guard';
import { fightersOf, type Team } from './team';
import { towerDamage } from './tower';

/** What a squad is up against in a place that has to be broken into. */
export interface Siege {
  towers: readonly Fighter[];
  /** The hostiles that will meet the force at the wall, and those that would if it kept out of the reach of melee. */
  garrison: readonly Fighter[];
  gunners?: readonly Fighter[];
  /** Where the squad stands to break the wall, and where on its path the towers do most damage. */
  breach: Tile;
  hottest: Tile;
  /** The hits of all that the force has to break. */
  hits: number;
  /** The hits that the defenders can repair: at most in a tick, from their stores, and a tick from income. */
  repair: { rate: number; stored: number; income: number };
  /** Whether there are creeps or an invader core to kill, which takes ATTACK: dismantling does nothing to them. */
  hasFighters: boolean;
  hasCore: boolean;
  /** An operator can keep one rampart from all harm, which idles the squad that is at it. */
  isFortified?: boolean;
  /** The owner will end the attack with a safe mode, so all that a force can win is to make it spend one. */
  hasSafeMode?: boolean;
  /** A try has failed, so the owner is stronger than it looks, and gets the strongest force. */
  hasFailed?: boolean;
  /** The ticks that a squad has to live after spawning, and its walk in steps on plain. */
  life: number;
  steps: number;
}

/** How many of the force's squads the defenders can keep from the wall, and how many they can make step back. */
export interface Opposition {
  keptAway: number;
  pushedBack: number;
}

/** No squad gets to the wall if the towers alone would kill a member. */
const DEADLY: Opposition = { keptAway: Infinity, pushedBack: Infinity };

/** Time to attack once and to step back from the wall's defenders. */
const SHORTEST_ATTACK_TICKS = 4;

/** Time to walk out of the towers' worst fire, after a blow that no healer foresaw. */
const RETREAT_TICKS = 10;

/** The share of its time that a squad works when it has to step back and heal. */
const HIT_AND_RUN_SHARE = 0.6;

export const fireOf = (towers: readonly Fighter[], tile: Tile): number =>
  sumBy(towers, tower => Math.floor((tower.power ?? 1) * towerDamage(range(tower.tile, tile))));

function survivesTowers(squad: readonly Fighter[], { towers, hottest }: Siege): boolean {
  // The healers are all alike and come last, so the leader and one of them are enough to check.
  const outheals = [squad[0], _.last(squad)].every(member => ticksToLose(member, [squad, towers]) === Infinity);
  if (!outheals) return false;
  return bearable(squad, { ticks: RETREAT_TICKS, isSudden: true }) >= fireOf(towers, hottest);
}

/** What one squad meets at the wall, and what it can bear. */
interface Stand {
  towerFire: number;
  bearableFire: number;
  /** How many melee defenders can reach the squad at once. */
  meleeTiles: number;
}

/** The defenders gang up on one squad until it cannot bear the fire. Those that are left go on to the next squad. */
function squadsStopped(defenders: readonly Fighter[], { towerFire, bearableFire, meleeTiles }: Stand): number {
  const strongestFirst = _.sortBy([...defenders], ({ body }) => -combatPower(body));
  let stopped = 0;
  let fire = towerFire;
  let freeTiles = meleeTiles;
  for (const { body } of strongestFirst) {
    fire += rangedPower(body);
    if (meleePower(body) > 0 && freeTiles > 0) {
      fire += meleePower(body);
      freeTiles--;
    }
    if (fire <= bearableFire) continue;
    stopped++;
    fire = towerFire;
    freeTiles = meleeTiles;
  }
  return stopped;
}

/** The opposition to a force whose squads are all as hard to kill as this one. */
export function oppositionTo(squad: Team, siege: Siege): Opposition {
  const { towers, garrison, gunners = [], breach, hottest, isFortified } = siege;
  const ours = fightersOf(squad, hottest);
  if (!survivesTowers(ours, siege)) return DEADLY;

  const towerFire = fireOf(towers, breach);
  // A leader with HEAL is a blinky, which stays out of the reach of melee.
  const meleeTiles = squad.members[0].heal ? 0 : MELEE_TILES;
  const stoppedWithin = (ticks: number): number => {
    const stand = { towerFire, meleeTiles, bearableFire: bearable(ours, { ticks, afterwards: towerFire }) };
    return Math.max(squadsStopped(garrison, stand), squadsStopped(gunners, stand));
  };
  const idledByOperator = isFortified ? 1 : 0;
  return { keptAway: stoppedWithin(SHORTEST_ATTACK_TICKS) + idledByOperator, pushedBack: stoppedWithin(FOR_GOOD) };
}

/** The hits that a squad breaks in a tick. */
const powerOf = (squad: Team): number =>
  sumBy(fightersOf(squad, 0), ({ body }) => combatPower(body) + dismantlePower(body));

/** The share of its time that a squad works. The defenders go for the strongest squad first, whose rank is 0. */
function workingShare(rank: number, { keptAway, pushedBack }: Opposition): number {
  if (rank < keptAway) return 0;
  if (rank < pushedBack) return HIT_AND_RUN_SHARE;
  return 1;
}

/** Repair ends when the stores run out, unless the force is done before that. */
function ticksAgainstRepair(power: number, { hits, repair }: Siege): number {
  const afterStores = (hits + repair.stored) / Math.max(0, power - repair.income);
  const atFullRate = hits / Math.max(0, power - repair.rate);
  return Math.min(afterStores, atFullRate);
}

/** The lives that a force needs, against defenders who fight or repair, whichever is worse for us. */
export function effortOf({ force, boosts }: BoostedForce, opposition: Opposition, siege: Siege): number {
  const { hits, repair, steps, life } = siege;
  const powers = force.map(members => powerOf({ members, boosts })).sort((a, b) => b - a);
  const fullPower = sumBy(powers, power => power);
  const opposedPower = sumBy(powers.entries(), ([rank, power]) => power * workingShare(rank, opposition));
  // An owner with energy to spare fights and repairs at once.
  const powerAgainstRepair = repair.stored > hits ? opposedPower : fullPower;
  const work = Math.max(hits / opposedPower, ticksAgainstRepair(powerAgainstRepair, siege));
  const march = steps * paceOf(force[0], boosts);
  if (work + march <= life) return (work + march) / life;
  return work / Math.max(0, life - march);
}
