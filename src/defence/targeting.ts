// Which hostiles the towers and defenders fire at in this tick.
import _ from 'lodash';
import { attackOn } from '../colony/attack';
import { allColonies, type Colony, creepsOf } from '../colony/colony';
import { type Battle, setBattle } from '../combat/battle';
import { fighterOf, gunOf, type Hostile, hostilesIn } from '../combat/fighters';
import { reachOfUnit, weaponDamageAt } from '../combat/strike';
import { fingerprint } from '../grid/pack';
import { range, rangeToEdge } from '../grid/tile';
import { combatPower, healPower } from '../rules/damage';
import { type Fighter, isTower } from '../rules/fight';
import { ticksToKill, type Unready } from '../rules/forecast';
import { towerDamage } from '../rules/tower';
import { HeapTable } from '../runtime/state/heap';
import { eventsIn } from '../threat/events';
import { wasHereLastTick } from '../threat/tracker';
import { minBy, sumBy } from '../util/lists';
import { isInvader } from '../world/hostiles';
import { loadedTowersIn } from '../world/structures';
import { type Unit, unitsByRoom } from '../world/units';
import { hasHealed, isWorthDrivingOff, mayWagerOn, noteConduct, noteShots, wagerOn } from './conduct';

/** Against a large hostile group, a forecast for each creep would use up the tick's CPU. */
const MOST_FORECASTS = 6;

/** No more hostiles than this fit near enough to a target to heal it, or to hurt those who attack it. */
const MOST_HELPERS = 16;

/** The colony's creeps of a role that have spawned and are in its room. */
export const creepsAtHome = (colony: Colony, role: 'defender' | 'guard'): Unit[] =>
  creepsOf(colony, role).filter(({ spawning, room }) => !spawning && room === colony.name);

/** A squad counts too, whichever colony has sent it. */
const fightersAtHome = (colony: Colony): Unit[] => [
  ...creepsAtHome(colony, 'defender'),
  ...creepsAtHome(colony, 'guard'),
  ...(unitsByRoom().get(colony.name) ?? []).filter(({ memory }) => memory.role === 'fighter'),
];

/** NPC invaders never leave. */
const canEscape = ({ tile, creep }: Hostile, ticks: number): boolean =>
  ticks > Math.max(1, rangeToEdge(tile)) && !isInvader(creep);

function damageAtRange(fighter: Fighter, gap: number): number {
  if (isTower(fighter)) return towerDamage(gap);
  return weaponDamageAt(fighter, gap);
}

/** The hostiles that are worth a forecast: those with the fewest hits for the damage that reaches them. */
function likeliestKills(hostiles: readonly Hostile[], ours: readonly Fighter[]): Hostile[] {
  const fireOn = ({ tile }: Hostile): number => sumBy(ours, one => damageAtRange(one, range(one.tile, tile)));
  return _.sortBy(hostiles, hostile => hostile.hits / (1 + fireOn(hostile))).slice(0, MOST_FORECASTS);
}

/** More rampart hits or tower energy than this outlast any kill, so they are left out of a forecast's key. */
const AMPLE = { cover: 100_000, ammunition: 400 };

/** The towers heal a defender instead, if it would be down to this share of its hits before the kill. */
const LAST_RESERVE = 0.1;

const forecasts = new HeapTable<number, number>({ most: 400 });

/** The target, and the hostiles that have a part in its fate. */
export function sideOf(target: Hostile, room: Room): Hostile[] {
  const others = hostilesIn(room).filter(one => one !== target && healPower(one.body) + combatPower(one.body) > 0);
  // A healer matters from much farther off than a weapon.
  const remoteness = ({ tile, body }: Hostile): number => range(tile, target.tile) / (1 + healPower(body));
  return [target, ..._.sortBy(others, remoteness).slice(0, MOST_HELPERS)];
}

/** Much of a siege is the same few positions over and over, so each forecast is kept. */
function forecastKill(colony: Colony, target: Hostile, ours: readonly Fighter[], unready?: Unready): number {
  const hostiles = sideOf(target, colony.room);
  const facts = [
    attackOn(colony)?.since ?? Game.time,
    allColonies().indexOf(colony),
    ...hostiles.map(one => Math.min(CREEP_LIFE_TIME, unready?.(one) ?? 0)),
  ];
  for (const { tile, hits, hitsMax, cover, ammunition = 0, power = 1 } of [...ours, ...hostiles])
    facts.push(
      tile,
      hits,
      hitsMax,
      Math.min(cover, AMPLE.cover),
      Math.min(ammunition, AMPLE.ammunition),
      Math.round(100 * power),
    );
  return forecasts.ensure(fingerprint(facts), () => ticksToKill(target, [ours, hostiles], unready, LAST_RESERVE));
}

/**
 * A healer chooses before it sees our shots, so one that did not heal the target last tick probably will not now. One
 * that has never healed may never do so.
 */
export function unreadyFor(target: Hostile, room: Room): Unready {
  const ticksFor = (hostile: Hostile): number => {
    const { id } = hostile.creep;
    if (!wasHereLastTick(id)) return 0;
    if (!hasHealed(hostile)) return Infinity;
    return Number(eventsIn(room).patients.get(id) !== target.creep.id);
  };
  return fighter => ticksFor(fighter as Hostile);
}

/**
 * A shot that kills only if the healers are busy with another creep, or idle. Where the healers are not busy yet, a
 * decoy shot at another hostile makes them so.
 */
function speculativeShot(colony: Colony, ours: readonly Fighter[], candidates: readonly Hostile[]): Battle {
  const fighters = fightersAtHome(colony);
  const isEngaged = ({ tile }: Hostile): boolean => fighters.some(unit => range(unit.tile, tile) <= reachOfUnit(unit));
  const towers = loadedTowersIn(colony.room).length;

  const target = minBy(candidates, one => forecastKill(colony, one, ours, unreadyFor(one, colony.room)));
  if (target) {
    wagerOn(target, towers);
    return { target };
  }
  const wanted = minBy(candidates, hostile => {
    const ticks = forecastKill(colony, hostile, ours, () => 1);
    return !isEngaged(hostile) && canEscape(hostile, ticks) ? Infinity : ticks;
  });
  const decoy = hostilesIn(colony.room).find(hostile => hostile !== wanted);
  if (!wanted || !decoy) return {};
  wagerOn(wanted, 1);
  return { decoy };
}

function chooseBattle(colony: Colony): Battle {
  const { room } = colony;
  const towers = loadedTowersIn(room);
  const ours = [...towers.map(gunOf), ...fightersAtHome(colony).map(fighterOf)];
  const candidates = likeliestKills(hostilesIn(room), ours);
  const kills = candidates.map(hostile => ({ hostile, ticks: forecastKill(colony, hostile, ours) }));
  const soonestFirst = _.sortBy(kills, 'ticks').filter(({ ticks }) => ticks < Infinity);

  const sure = soonestFirst.filter(({ hostile, ticks }) => !canEscape(hostile, ticks)).map(({ hostile }) => hostile);
  if (sure.length > 0) return { target: sure[0], nextTargets: sure.slice(1) };

  const fleeing = soonestFirst.find(({ hostile, ticks }) => isWorthDrivingOff(hostile, ticks * towers.length));
  if (fleeing) return { target: fleeing.hostile };
  return speculativeShot(colony, ours, candidates.filter(mayWagerOn));
}

/** If no hostile can be killed there is no target: a shot that is healed away only drains the towers. */
export function chooseTarget(colony: Colony): void {
  const hostiles = hostilesIn(colony.room);
  if (hostiles.length === 0) return;
  noteConduct(colony.room, hostiles);
  const battle = chooseBattle(colony);
  if (battle.target) noteShots(battle.target, loadedTowersIn(colony.room).length);
  setBattle(colony, battle);
}
