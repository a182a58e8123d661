// Whether a colony needs safe mode now, and what that would save. `activation.ts` decides whether it gets it.
import _ from 'lodash';
import { attackOn } from '../../colony/attack';
import type { Colony } from '../../colony/colony';
import { hostilesComing } from '../../colony/warnings';
import { battleOf } from '../../combat/battle';
import { fighterOf, gunOf, type Hostile, hostilesIn } from '../../combat/fighters';
import { range, type Tile, tileOf } from '../../grid/tile';
import { bodyBudget } from '../../mission/spawning/energy';
import { largestBody } from '../../rules/body';
import { dismantlePower, meleePower, rangedPower } from '../../rules/damage';
import { type Fighter, fightersFrom, recruit } from '../../rules/fight';
import { ticksToKill, wins } from '../../rules/forecast';
import { destroyedBy, totalValue } from '../../rules/losses';
import { meleeDefender } from '../../rules/shapes';
import { perTickBy } from '../../runtime/tick';
import { ticksToStrike } from '../../threat/threat';
import { attackThreatsIn } from '../../threat/tracker';
import { describeCounts, sumBy } from '../../util/lists';
import { loadedTowersIn } from '../../world/structures';
import { creepsAtHome, sideOf } from '../targeting';
import { allAssets, type Building, exposedAssets, stakeIn, wallHitsOf, worthOf } from './assets';
import { isDisrupted, isStopped, lossesOf, theftIn } from './losses';

export interface Peril {
  /** What the colony stands to lose without safe mode, in energy. */
  stake: number;
  /** Completes "…, because". */
  cause: string;
}

/** The ticks that a hostile has left to act in. */
type LifeOf = (hostile: Hostile) => number;

/** Safe mode starts a tick after the intent, and the script may miss a tick or two. */
const WARNING_TICKS = 4;

/** A safe mode costs what its ghodium does, in energy; to a small colony, no more than this share of its worth. */
const PRICE = { most: 20_000, share: 0.25 };

/**
 * How long a colony may be kept from working: time to spawn the largest defender and for it to fight. If that
 * defender would win, there is also time for the spawn to make its energy.
 */
const STOPPED_TICKS = { outmatched: 200, beatable: 500 };

const priceFor = (colony: Colony): number => Math.min(PRICE.most, PRICE.share * worthOf(colony));

/** A creep can shoot in the tick in which it attacks or dismantles. */
const damageToStructures = ({ body }: Fighter): number =>
  Math.max(meleePower(body), dismantlePower(body)) + rangedPower(body);

const untilOldAge: LifeOf = ({ creep }) => creep.ticksToLive ?? CREEP_LIFE_TIME;

const defendersOf = (colony: Colony): Fighter[] => creepsAtHome(colony, 'defender').map(fighterOf);

/**
 * Ticks until each hostile is killed. While the towers have a target they kill one after another, the quickest first.
 */
const livesIn = perTickBy((colony: Colony): Map<Hostile, number> => {
  const lives = new Map<Hostile, number>();
  if (!battleOf(colony).target) return lives;
  const hostiles = hostilesIn(colony.room);
  const ours = [...loadedTowersIn(colony.room).map(gunOf), ...defendersOf(colony)];
  const kills = hostiles.map(hostile => ({
    hostile,
    ticks: ticksToKill(hostile, [ours, sideOf(hostile, colony.room)]),
  }));
  let elapsed = 0;
  for (const { hostile, ticks } of _.sortBy(kills, 'ticks')) {
    elapsed += ticks;
    lives.set(hostile, elapsed);
  }
  return lives;
});

const underFire =
  (colony: Colony): LifeOf =>
  hostile =>
    Math.min(untilOldAge(hostile), livesIn(colony).get(hostile) ?? Infinity);

/** Whether the towers, the defenders and one more would kill these hostiles, if they met them on this tile. */
function canBeat(colony: Colony, hostiles: readonly Fighter[], tile: Tile): boolean {
  const defenders = defendersOf(colony);
  const canSpawn = !colony.spawns.every(isDisrupted);
  if (canSpawn) defenders.push(recruit(largestBody(meleeDefender, bodyBudget(colony)), tile));
  const placed = (fighters: readonly Fighter[]): Fighter[] => fighters.map(one => ({ ...one, tile, cover: 0 }));
  const ours = [...loadedTowersIn(colony.room).map(gunOf), ...placed(defenders)];
  return wins([ours, placed(hostiles)], 0);
}

/** Whether the hostiles are so many or so strong, or as many are on their way, that the colony would lose a fight. */
export function wouldLoseFight(colony: Colony): boolean {
  const hostiles = [...hostilesIn(colony.room), ...fightersFrom(hostilesComing(colony))];
  return sumBy(hostiles, damageToStructures) > 0 && !canBeat(colony, hostiles, tileOf(colony.controller.pos));
}

/** The most valuable buildings that the hostiles could destroy within `WARNING_TICKS`. */
function aboutToFall(colony: Colony, assets: readonly Building[], lifeOf: LifeOf): Building[] {
  const threats = attackThreatsIn(colony.name).filter(({ hurts }) => hurts.includes('structures'));
  const attackers = hostilesIn(colony.room).map(hostile => ({
    hostile,
    ticks: Math.min(WARNING_TICKS, lifeOf(hostile)),
    weapons: threats.filter(({ source }) => source === hostile.creep.id),
  }));
  const most = sumBy(attackers, ({ hostile, ticks }) => damageToStructures(hostile) * ticks);
  const damageTo = (tile: Tile): number =>
    sumBy(attackers, ({ hostile, ticks, weapons }) => {
      const near = weapons.filter(({ damage }) => range(hostile.tile, tile) < ticks + damage.length);
      return Math.max(0, ...near.map(weapon => weapon.damage[0] * Math.max(0, ticks - ticksToStrike(weapon, tile))));
    });
  const doomed = assets.filter(({ hits, tile }) => hits <= most && hits <= damageTo(tile));
  return destroyedBy(most, doomed);
}

/**
 * Defenders may yet end the attack, so losses are borne until the next would bring them to the price of a safe mode.
 * Even then it is kept, if the hostiles could not destroy as much again before they die.
 */
function perilOfDestruction(colony: Colony): Peril | undefined {
  const assets = exposedAssets(colony);
  function perilIf(lifeOf: LifeOf): Peril | undefined {
    const next = aboutToFall(colony, assets, lifeOf);
    if (next.length === 0 || lossesOf(colony) + totalValue(next) < priceFor(colony)) return undefined;
    const damage = sumBy(hostilesIn(colony.room), hostile => damageToStructures(hostile) * lifeOf(hostile));
    const stake = stakeIn(colony, destroyedBy(damage, assets));
    if (stake < priceFor(colony)) return undefined;
    return { stake, cause: `it was about to lose ${describeCounts(_.countBy(next, 'type'))}` };
  }
  // Forecasts are dear, so they are made only if hostiles that nobody shot at would be a peril.
  if (!perilIf(untilOldAge)) return undefined;
  return perilIf(underFire(colony));
}

function perilOfTheft(colony: Colony): Peril | undefined {
  const rate = theftIn(colony.room);
  if (rate === 0 || lossesOf(colony) < priceFor(colony)) return undefined;
  const longestLife = Math.max(...hostilesIn(colony.room).map(underFire(colony)));
  const stake = Math.min(worthOf(colony), rate * longestLife);
  if (stake < priceFor(colony)) return undefined;
  return { stake, cause: 'its stores were being emptied' };
}

/** A colony that cannot fill its spawns raises no defender, and loses everything in the end. */
function perilOfStoppage(colony: Colony): Peril | undefined {
  const ticks = attackOn(colony)?.stoppedTicks ?? 0;
  if (ticks < STOPPED_TICKS.outmatched) return undefined;
  if (!isStopped(colony) || battleOf(colony).target) return undefined;
  const hostiles = hostilesIn(colony.room);
  if (ticks < STOPPED_TICKS.beatable && canBeat(colony, hostiles, hostiles[0].tile)) return undefined;
  return { stake: worthOf(colony), cause: `hostiles had kept it from working for ${Math.round(ticks)} ticks` };
}

function isClaimerAboutToStrike({ name, room, controller }: Colony, lifeOf: LifeOf): boolean {
  return attackThreatsIn(name).some(threat => {
    if (threat.kind !== 'claim') return false;
    const claimer = hostilesIn(room).find(({ creep }) => creep.id === threat.source);
    if (!claimer) return false;
    return ticksToStrike(threat, tileOf(controller.pos)) < Math.min(WARNING_TICKS, lifeOf(claimer));
  });
}

/** The damage that the hostiles, and those that are coming, could do while a claimer has safe mode blocked. */
function damageWhileBlocked(colony: Colony): number {
  const blocked = CONTROLLER_ATTACK_BLOCKED_UPGRADE;
  const lifeOf = underFire(colony);
  const byPresent = sumBy(hostilesIn(colony.room), one => damageToStructures(one) * Math.min(blocked, lifeOf(one)));
  const byComing = sumBy(fightersFrom(hostilesComing(colony)), damageToStructures) * blocked;
  return byPresent + byComing;
}

/**
 * `attackController` blocks safe mode for 1,000 ticks. A claimer is cheap, so that is forestalled only if hostiles
 * that are in the room or on their way would win, and would get through the wall in that time.
 */
function perilOfClaimer(colony: Colony): Peril | undefined {
  if (colony.controller.upgradeBlocked) return undefined;
  // The first check needs no forecast.
  if (!isClaimerAboutToStrike(colony, untilOldAge)) return undefined;
  if (!isClaimerAboutToStrike(colony, underFire(colony))) return undefined;
  const damageInside = damageWhileBlocked(colony) - wallHitsOf(colony);
  const stake = stakeIn(colony, destroyedBy(damageInside, allAssets(colony)));
  const isWorthIt = stake > 0 && stake >= priceFor(colony);
  if (!isWorthIt || !wouldLoseFight(colony)) return undefined;
  return { stake, cause: 'a claimer was about to rule it out, with attackers that would win' };
}

export const perilOf = (colony: Colony): Peril | undefined =>
  perilOfDestruction(colony) ?? perilOfTheft(colony) ?? perilOfStoppage(colony) ?? perilOfClaimer(colony);
