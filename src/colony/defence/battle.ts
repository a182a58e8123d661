// Whom the towers and defenders fire at in this tick.
import _ from 'lodash';
import { type Foe, fighterOf, foesIn, gunOf } from '../../combat/fighters';
import { reachOfUnit } from '../../combat/strike';
import { range, rangeToEdge } from '../../grid/tile';
import { type Fighter, isTower } from '../../rules/fight';
import { ticksToKill } from '../../rules/forecast';
import { healPower, meleePower } from '../../rules/power';
import { towerDamage } from '../../rules/tower';
import { perTickBy } from '../../runtime/tick';
import { eventsIn } from '../../threat/events';
import { wasHereLastTick } from '../../threat/tracker';
import { minBy, sumBy } from '../../util/lists';
import { energyOf } from '../../world/energy';
import { isInvader } from '../../world/hostiles';
import { ownStructures } from '../../world/structures';
import type { Unit } from '../../world/units';
import { type Colony, teamOf } from '../colony';
import { type Attack, attackOn } from './alarm';

export interface Battle {
  /** It dies if everyone fires at it. */
  target?: Foe;
  /** One shot at this draws the healers away from a better target. */
  decoy?: Foe;
}

/** An enemy that sees through our tricks, or steps out in time, wastes a third of the towers' energy at the most. */
const MOST_GAMBLES = 30;

/** Against a swarm, a forecast for each would use up the tick. */
const MOST_FORECASTS = 6;

/** The death of a creep this small proves nothing, and must not buy the enemy more of our volleys. */
const SCOUT_HITS = 500;

export const towersOf = perTickBy(({ room }: Colony): StructureTower[] =>
  ownStructures(room, STRUCTURE_TOWER).filter(tower => energyOf(tower) >= TOWER_ENERGY_COST),
);

export const mayGamble = (colony: Colony): boolean => (attackOn(colony)?.gambles ?? 0) < MOST_GAMBLES;

const fightersAtHome = (colony: Colony): Unit[] =>
  [...teamOf(colony, 'defender'), ...teamOf(colony, 'guard')].filter(
    unit => !unit.spawning && unit.room === colony.name,
  );

/** Only one that can be healed gains by stepping out of the room, and NPC invaders never do. */
function canEscape(foe: Foe, ticks: number, colony: Colony): boolean {
  if (ticks <= Math.max(1, rangeToEdge(foe.tile)) || isInvader(foe.creep)) return false;
  return attackOn(colony)?.escaped ?? foesIn(colony.room).some(({ body }) => healPower(body) > 0);
}

/** The foes that are worth a forecast: those with the fewest hits for the fire that reaches them. */
function likeliest(foes: readonly Foe[], ours: readonly Fighter[]): Foe[] {
  const fireOn = ({ tile }: Foe): number =>
    sumBy(ours, one =>
      isTower(one) ? towerDamage(range(one.tile, tile)) : range(one.tile, tile) <= 1 ? meleePower(one.body) : 0,
    );
  return _.sortBy(foes, foe => foe.hits / (1 + fireOn(foe))).slice(0, MOST_FORECASTS);
}

/** What became of the last one that was fired at. */
function takeStock({ room }: Colony, attack: Attack): void {
  const { shotAt } = attack;
  attack.shotAt = undefined;
  if (shotAt === undefined || foesIn(room).some(({ creep }) => creep.id === shotAt)) return;
  if (eventsIn(room).deaths.includes(shotAt)) attack.gambles = 0;
  else attack.escaped = true;
}

/** Healing is ordered before our shots are seen, so a healer that was busy with another last tick probably still is. */
export function unreadyFor(foe: Foe, foes: readonly Foe[], room: Room): Foe[] {
  return foes.filter(
    ({ creep }) => wasHereLastTick(creep.id) && eventsIn(room).patients.get(creep.id) !== foe.creep.id,
  );
}

/** A kill that needs the healers to be caught out, or the enemy to stay; failing that, a feint to catch them out. */
function gamble(colony: Colony, ours: readonly Fighter[], foes: readonly Foe[]): Battle {
  const soonest = (unready: (foe: Foe) => readonly Foe[]): Foe | undefined =>
    minBy(likeliest(foes, ours), foe => {
      const ticks = ticksToKill(foe, [ours, foes], unready(foe));
      const isEngaged = fightersAtHome(colony).some(unit => range(unit.tile, foe.tile) <= reachOfUnit(unit));
      return isEngaged || !canEscape(foe, ticks, colony) ? ticks : Infinity;
    });
  const wanted = soonest(() => foes);
  const target = wanted && soonest(foe => unreadyFor(foe, foes, colony.room));
  return target ? { target } : { decoy: wanted && foes.find(foe => foe !== wanted) };
}

function chooseBattle(colony: Colony, attack: Attack, foes: readonly Foe[]): Battle {
  const ours = [...towersOf(colony).map(gunOf), ...fightersAtHome(colony).map(fighterOf)];
  const target = minBy(likeliest(foes, ours), foe => {
    const ticks = ticksToKill(foe, [ours, foes]);
    return canEscape(foe, ticks, colony) ? Infinity : ticks;
  });
  if (target) return { target };
  // They are earned back slowly, since a long siege brings new chances.
  attack.gambles = Math.max(0, attack.gambles - MOST_GAMBLES / CREEP_LIFE_TIME);
  const battle = mayGamble(colony) ? gamble(colony, ours, foes) : {};
  if (battle.target ?? battle.decoy) attack.gambles++;
  return battle;
}

/** With no kill to be had there is no target: a shot that is healed away only drains the towers. */
export const battleOf = perTickBy((colony: Colony): Battle => {
  const foes = foesIn(colony.room);
  const attack = attackOn(colony) ?? { since: Game.time, last: Game.time, gambles: 0 };
  takeStock(colony, attack);
  const battle = foes.length > 0 ? chooseBattle(colony, attack, foes) : {};
  if (battle.target && battle.target.hitsMax > SCOUT_HITS) attack.shotAt = battle.target.creep.id;
  return battle;
});
