// Which hostile the towers and defenders fire at in this tick.
import _ from 'lodash';
import { type Attack, attackOn } from '../colony/attack';
import { allColonies, type Colony, creepsOf } from '../colony/colony';
import { type Battle, setBattle } from '../combat/battle';
import { fighterOf, gunOf, type Hostile, hostilesIn } from '../combat/fighters';
import { reachOfUnit, weaponDamageAt } from '../combat/strike';
import { fingerprint } from '../grid/pack';
import { range, rangeToEdge } from '../grid/tile';
import { healPower } from '../rules/damage';
import { type Fighter, isTower } from '../rules/fight';
import { ticksToKill } from '../rules/forecast';
import { towerDamage } from '../rules/tower';
import { HeapTable } from '../runtime/state/heap';
import { eventsIn } from '../threat/events';
import { wasHereLastTick } from '../threat/tracker';
import { minBy, sumBy } from '../util/lists';
import { isInvader } from '../world/hostiles';
import { loadedTowersIn } from '../world/structures';
import { type Unit, unitsByRoom } from '../world/units';

/** With this limit, speculative shots that all fail waste at most a third of the towers' energy. */
const MOST_SPECULATIVE_SHOTS = 30;

/** Against a large hostile group, a forecast for each creep would use up the tick's CPU. */
const MOST_FORECASTS = 6;

/** Killing a creep this small proves nothing, so it does not reset the count of speculative shots. */
const SCOUT_HITS = 500;

export const towersOf = ({ room }: Colony): StructureTower[] => loadedTowersIn(room);

export const mayShootSpeculatively = (colony: Colony): boolean =>
  (attackOn(colony)?.speculativeShots ?? 0) < MOST_SPECULATIVE_SHOTS;

/** The colony's creeps of a role that have spawned and are in its room. */
export const creepsAtHome = (colony: Colony, role: 'defender' | 'guard'): Unit[] =>
  creepsOf(colony, role).filter(({ spawning, room }) => !spawning && room === colony.name);

/** A squad counts too, whichever colony has sent it. */
const fightersAtHome = (colony: Colony): Unit[] => [
  ...creepsAtHome(colony, 'defender'),
  ...creepsAtHome(colony, 'guard'),
  ...(unitsByRoom().get(colony.name) ?? []).filter(({ memory }) => memory.role === 'fighter'),
];

/** Only a hostile that can be healed gains by leaving the room, and NPC invaders never leave. */
function canEscape(hostile: Hostile, ticks: number, colony: Colony): boolean {
  if (ticks <= Math.max(1, rangeToEdge(hostile.tile)) || isInvader(hostile.creep)) return false;
  if (attackOn(colony)?.escaped) return true;
  return hostilesIn(colony.room).some(({ body }) => healPower(body) > 0);
}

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

/** Much of a siege is the same few positions over and over, so each forecast is kept. */
function forecastKill(colony: Colony, target: Hostile, ours: readonly Fighter[], unready: readonly Hostile[]): number {
  const hostiles = hostilesIn(colony.room);
  const facts = [
    attackOn(colony)?.since ?? Game.time,
    allColonies().indexOf(colony),
    hostiles.indexOf(target),
    ...unready.map(one => hostiles.indexOf(one)),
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

/** Records whether the last target died or escaped. */
function noteLastTarget({ room }: Colony, attack: Attack): void {
  const { shotAt } = attack;
  attack.shotAt = undefined;
  if (shotAt === undefined || hostilesIn(room).some(({ creep }) => creep.id === shotAt)) return;
  if (eventsIn(room).deaths.includes(shotAt)) attack.speculativeShots = 0;
  else attack.escaped = true;
}

/**
 * The hostiles that did not heal `hostile` last tick. They choose before seeing our shots, so probably will not now.
 */
export function unreadyFor(hostile: Hostile, hostiles: readonly Hostile[], room: Room): Hostile[] {
  return hostiles.filter(
    ({ creep }) => wasHereLastTick(creep.id) && eventsIn(room).patients.get(creep.id) !== hostile.creep.id,
  );
}

/**
 * A shot that kills only if the healers are busy with another creep, or the target does not flee. Where the healers
 * are not busy yet, a decoy shot at another hostile makes them so.
 */
function speculativeShot(colony: Colony, ours: readonly Fighter[], candidates: readonly Hostile[]): Battle {
  const hostiles = hostilesIn(colony.room);
  const fighters = fightersAtHome(colony);
  function ticksToKillIf(hostile: Hostile, unready: readonly Hostile[]): number {
    const ticks = forecastKill(colony, hostile, ours, unready);
    const isEngaged = fighters.some(unit => range(unit.tile, hostile.tile) <= reachOfUnit(unit));
    if (!isEngaged && canEscape(hostile, ticks, colony)) return Infinity;
    return ticks;
  }

  const wanted = minBy(candidates, hostile => ticksToKillIf(hostile, hostiles));
  if (!wanted) return {};
  const target = minBy(candidates, hostile => ticksToKillIf(hostile, unreadyFor(hostile, hostiles, colony.room)));
  if (target) return { target };
  return { decoy: hostiles.find(hostile => hostile !== wanted) };
}

function chooseBattle(colony: Colony, attack: Attack): Battle {
  const hostiles = hostilesIn(colony.room);
  if (hostiles.length === 0) return {};
  const ours = [...towersOf(colony).map(gunOf), ...fightersAtHome(colony).map(fighterOf)];
  const candidates = likeliestKills(hostiles, ours);
  const target = minBy(candidates, hostile => {
    const ticks = forecastKill(colony, hostile, ours, []);
    if (canEscape(hostile, ticks, colony)) return Infinity;
    return ticks;
  });
  if (target) return { target };

  // Speculative shots are earned back slowly, because a long siege brings new chances.
  attack.speculativeShots = Math.max(0, attack.speculativeShots - MOST_SPECULATIVE_SHOTS / CREEP_LIFE_TIME);
  if (!mayShootSpeculatively(colony)) return {};
  const battle = speculativeShot(colony, ours, candidates);
  if (battle.target || battle.decoy) attack.speculativeShots++;
  return battle;
}

/** If no hostile can be killed there is no target: a shot that is healed away only drains the towers. */
export function chooseTarget(colony: Colony): void {
  const attack = attackOn(colony) ?? { since: Game.time, last: Game.time, speculativeShots: 0 };
  noteLastTarget(colony, attack);
  const battle = chooseBattle(colony, attack);
  if (battle.target && battle.target.hitsMax > SCOUT_HITS) attack.shotAt = battle.target.creep.id;
  setBattle(colony, battle);
}
