// NPC invaders chase any creep that they can walk to. One hauler just outside the wall draws them near the towers.
import { canReach, type Colony, creepsOf } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { hostilesIn } from '../../combat/fighters';
import { distanceFrom, distanceMap, type Distances, UNREACHED } from '../../grid/distance';
import { neighbours, range, ROOM_SIZE, type Tile } from '../../grid/tile';
import { order, stepTo } from '../../movement/moves';
import { near, travel } from '../../movement/travel';
import { combatPower } from '../../rules/damage';
import { towerHealing, volleyAt } from '../../rules/tower';
import { stateFor } from '../../runtime/state/heap';
import { isInLockdown } from '../../threat/lockdown';
import { ticksToStrike } from '../../threat/threat';
import { threatsIn } from '../../threat/tracker';
import { maxBy, minBy, sumBy } from '../../util/lists';
import { wallsOf } from '../../world/ground/walls';
import { isInvader } from '../../world/hostiles';
import { tilesUnder } from '../../world/place';
import { type Unit, unitsByRoom } from '../../world/units';
import { isOuter } from '../barriers/breach';
import { towersOf } from '../targeting';

/** Time for a laden hauler to shed its fatigue and take one step back. */
const RETREAT_TICKS = 3;

/** The invaders' path search is short, so bait that is a step nearer to them is worth this much tower damage. */
const STEP_WORTH = 60;

const areInvaders = (room: Room): boolean => hostilesIn(room).every(({ creep }) => isInvader(creep));

const walkOfHostiles = (room: Room): Distances =>
  distanceMap(
    wallsOf(room).hostileGround,
    hostilesIn(room).map(({ tile }) => tile),
  );

/** A creep of ours under an outer rampart, if it is nearer to the invaders than any bait could be. */
function shelteredBait(colony: Colony): Unit | undefined {
  const { name, room } = colony;
  const { isSealed, ramparts, front } = wallsOf(room);
  if (!isSealed || !areInvaders(room)) return undefined;
  const sheltered = (unitsByRoom().get(name) ?? []).filter(({ tile }) => ramparts.has(tile) && isOuter(colony, tile));
  if (sheltered.length === 0) return undefined;
  const walk = walkOfHostiles(room);
  const nearest = minBy([...front, ...sheltered.map(({ tile }) => tile)], tile => distanceFrom(walk, tile));
  return sheltered.find(({ tile }) => tile === nearest);
}

/** Whether the towers can heal the creep of all that the invaders do to it, anywhere in the room. */
function canWalkHome(unit: Unit, colony: Colony): boolean {
  const damage = sumBy(hostilesIn(colony.room), ({ body }) => combatPower(body));
  return (
    unit.parts.move > 0 &&
    !unit.memory.isManual &&
    damage < Math.min(unit.hitsMax / 2, towersOf(colony).length * towerHealing(ROOM_SIZE))
  );
}

/** The outer rampart at which the invaders will stay, because the creep under it cannot leave. */
export function besiegedShelter(colony: Colony): Tile | undefined {
  const unit = shelteredBait(colony);
  return unit && !canWalkHome(unit, colony) ? unit.tile : undefined;
}

const walkerOf = stateFor<Colony, { unit?: Unit }>(() => ({}));

/** A creep that holds the invaders at an outer rampart walks home, and they follow it. Tells whether one does. */
function leadHome(colony: Colony): boolean {
  const walker = walkerOf(colony);
  const { unit: last } = walker;
  const isOnItsWay = last?.seenAt === Game.time && !wallsOf(colony.room).held.includes(last.tile);
  const unit = isOnItsWay ? last : shelteredBait(colony);
  walker.unit = unit && canWalkHome(unit, colony) ? unit : undefined;
  if (!walker.unit) return false;
  const leader = walker.unit;
  leader.errand = {
    doing: 'walking home, so that the invaders follow it to the towers',
    run() {
      order(leader);
      travel(leader, near(colony.anchor));
    },
  };
  return true;
}

/** The bait stands on a `spot` just outside the wall, and steps back to the `gate`, a rampart, before it can be hit. */
export function lureInvaders(colony: Colony): void {
  const { name, room } = colony;
  if (hostilesIn(room).length === 0 || !isInLockdown(name) || battleOf(colony).target || !areInvaders(room)) return;
  if (leadHome(colony)) return;
  const { front, ramparts, outside } = wallsOf(room);
  const walk = walkOfHostiles(room);
  const guns = tilesUnder(towersOf(colony));
  const spot = maxBy(front, tile =>
    walk[tile] === UNREACHED ? -Infinity : volleyAt(guns, tile) - STEP_WORTH * walk[tile],
  );
  const gate = spot === undefined ? spot : neighbours(spot).find(tile => ramparts.has(tile) && canReach(colony, tile));
  if (spot === undefined || gate === undefined) return;
  const bait = minBy([...creepsOf(colony, 'hauler'), ...creepsOf(colony, 'filler')], ({ room: at, tile, spawning }) =>
    at === name && !spawning && (tile === spot || !outside[tile]) ? range(tile, spot) : Infinity,
  );
  if (!bait) return;
  const isAtGate = bait.tile === spot || bait.tile === gate;
  const place = isAtGate && threatsIn(name).every(threat => ticksToStrike(threat, spot) > RETREAT_TICKS) ? spot : gate;
  bait.errand = {
    doing: 'standing at the wall as bait, to draw the invaders near the towers',
    run() {
      order(bait);
      if (isAtGate && bait.tile !== place) stepTo(bait, [place]);
      else travel(bait, { room: name, tile: place, range: 0 });
    },
  };
}
