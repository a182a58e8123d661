// Where each defender stands, and how it gets there.
import { type Foe, foesIn } from '../../combat/fighters';
import { reachOfUnit } from '../../combat/strike';
import { BLOCKED, type Costs, blocking } from '../../grid/costs';
import { UNREACHED, descend, distanceFrom, distanceMap, weightedDistanceMap } from '../../grid/distance';
import { type Tile, range, tileOf, tilesInRange, tilesWhere } from '../../grid/tile';
import { costsUnderFire } from '../../movement/wary';
import { damageTaken } from '../../rules/power';
import { RANGED_REACH } from '../../rules/ranges';
import { towerHealing } from '../../rules/tower';
import { perTickBy } from '../../runtime/tick';
import { dangerIn } from '../../threat/field';
import { minBy, sumBy } from '../../util/lists';
import type { Unit } from '../../world/units';
import { groundOf } from '../../world/walking';
import { wallsOf } from '../../world/walls';
import { type Colony, teamOf } from '../colony';
import { battleOf, towersOf } from './battle';
import { breachOf } from './breach';
import { canSally } from './ground';
import { chooseLunge } from './lunge';

interface Front {
  focus: Foe;
  /** Those who may leave the ramparts. */
  sallying: readonly Unit[];
  /** Where the others stay: the ramparts, and while the wall is open the ground round the spawn. */
  rally: ReadonlySet<Tile>;
  /** Where defenders may stand, less the places that have been given out. */
  seats: Set<Tile>;
  /** The focus's walk to each tile. */
  approach: Uint16Array;
}

/** A step nearer to the enemy is worth any walk; the rampart that is being broken is the last to stand on. */
const WEIGHT = { gap: 1000, breach: 50 };

/** A defender crosses fire only if it would keep this share of its hits. */
const CROSSING_RESERVE = 0.5;

const frontOf = perTickBy((colony: Colony): Front => {
  const { room, name, heart } = colony;
  const { ramparts, enemyGround, isSealed } = wallsOf(room);
  const { indoors } = groundOf(name, 'laden');
  const foes = foesIn(room);
  const seatsBeside = ({ tile }: Foe): number => tilesInRange(tile, 1).filter(seat => ramparts.has(seat)).length;
  const { target, decoy } = battleOf(colony);
  const nearest = minBy(foes, foe => range(foe.tile, heart.tile) - WEIGHT.gap * seatsBeside(foe)) ?? foes[0];
  const isSally = !dangerIn(name) || canSally(colony, (target ?? nearest).tile);
  const lunge = isSally || (target ?? decoy) ? undefined : chooseLunge(colony);
  const focus = target ?? lunge?.foe ?? nearest;
  // Those who are beside a dying enemy see it through.
  const finishing = teamOf(colony, 'defender').filter(({ tile }) => (target ?? decoy) && range(tile, focus.tile) <= 1);
  const sallying = isSally ? teamOf(colony, 'defender') : (lunge?.units ?? finishing);
  const open = sallying.length > 0 ? tilesInRange(focus.tile, isSally ? RANGED_REACH : 1) : [];
  const rally = isSealed ? ramparts : new Set([...ramparts, ...tilesInRange(heart.tile, 2)]);
  const seats = new Set([...rally, ...open].filter(tile => indoors[tile] !== BLOCKED));
  for (const { tile } of foes) seats.delete(tile);
  return { focus, sallying, rally, seats, approach: distanceMap(enemyGround, [focus.tile]) };
});

export const focusOf = (colony: Colony): Foe => frontOf(colony).focus;

function costsFor(unit: Unit, colony: Colony): Costs {
  const { name, room } = colony;
  const { outside, isSealed } = wallsOf(room);
  const field = frontOf(colony).sallying.includes(unit) ? null : dangerIn(name);
  const foes = foesIn(room).map(({ tile }) => tile);
  if (!field) return blocking(groundOf(name, 'laden').indoors, foes);
  const barred = isSealed && !outside[unit.tile] ? tilesWhere(tile => outside[tile] === 1) : [];
  return blocking(costsUnderFire(name, 'laden', field), [...foes, ...barred]);
}

function wouldSurvive(unit: Unit, colony: Colony, path: readonly Tile[]): boolean {
  const field = dangerIn(colony.name);
  if (!field || frontOf(colony).sallying.includes(unit) || field.warning[unit.tile] <= 1) return true;
  const healing = (tile: Tile): number => sumBy(towersOf(colony), ({ pos }) => towerHealing(range(tileOf(pos), tile)));
  const toll = sumBy(path, tile => Math.max(0, damageTaken(unit.creep.body, field.danger[tile]) - healing(tile)));
  return unit.creep.hits - toll > unit.creep.hitsMax * CROSSING_RESERVE;
}

/** The way to the free rampart that the enemy's own way leads to; empty if the defender is to stay where it is. */
export function wayToPost(unit: Unit, colony: Colony): Tile[] {
  const { focus, seats, approach, sallying, rally } = frontOf(colony);
  const walk = weightedDistanceMap(costsFor(unit, colony), [unit.tile]);
  const keepsSeat = (other: Unit): boolean => other !== unit && other.parts.attack * 2 >= unit.parts.attack;
  const others = teamOf(colony, 'defender')
    .filter(keepsSeat)
    .map(({ tile }) => tile);
  const gap = (tile: Tile): number => {
    const distance = range(tile, focus.tile);
    // One that shoots leaves the nearest places to those who cannot.
    if (distance <= reachOfUnit(unit)) return distance === 1 && reachOfUnit(unit) > 1 ? 0.5 : 0;
    return Math.max(distance - 1, distanceFrom(approach, tile));
  };
  const seat = minBy(seats, tile => {
    if (walk[tile] === UNREACHED || others.includes(tile) || !(rally.has(tile) || sallying.includes(unit)))
      return Infinity;
    return (
      WEIGHT.gap * gap(tile) + walk[tile] + (tile === breachOf(colony)?.tile && tile !== unit.tile ? WEIGHT.breach : 0)
    );
  });
  if (seat === undefined || seat === unit.tile) return [];
  seats.delete(seat);
  const path = [seat, ...descend(walk, seat)].reverse().slice(1);
  return wouldSurvive(unit, colony, path) ? path : [];
}
