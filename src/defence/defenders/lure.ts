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
import { loadedTowersIn } from '../../world/structures';
import { type Unit, unitsByRoom } from '../../world/units';
import { isOuter } from '../barriers/breach';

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
  if (unit.parts.move === 0 || unit.memory.isManual) return false;
  const damage = sumBy(hostilesIn(colony.room), ({ body }) => combatPower(body));
  return damage < Math.min(unit.hitsMax / 2, loadedTowersIn(colony.room).length * towerHealing(ROOM_SIZE));
}

/** The outer rampart at which the invaders will stay, because the creep under it cannot leave. */
export function besiegedShelter(colony: Colony): Tile | undefined {
  const unit = shelteredBait(colony);
  if (!unit || canWalkHome(unit, colony)) return undefined;
  return unit.tile;
}

const walkerOf = stateFor<Colony, { unit?: Unit }>(() => ({}));

/** The creep that has set out for home already, or else one that could. */
function walkerIn(colony: Colony): Unit | undefined {
  const { unit: last } = walkerOf(colony);
  const isStillOutside = last?.seenAt === Game.time && !wallsOf(colony.room).held.includes(last.tile);
  const unit = isStillOutside ? last : shelteredBait(colony);
  if (!unit || !canWalkHome(unit, colony)) return undefined;
  return unit;
}

/** A creep that holds the invaders at an outer rampart walks home, and they follow it. Tells whether one does. */
function leadHome(colony: Colony): boolean {
  const walker = walkerIn(colony);
  walkerOf(colony).unit = walker;
  if (!walker) return false;
  walker.errand = {
    doing: 'walking home, so that the invaders follow it to the towers',
    run() {
      order(walker);
      travel(walker, near(colony.anchor));
    },
  };
  return true;
}

function needsLure(colony: Colony): boolean {
  const { name, room } = colony;
  if (hostilesIn(room).length === 0 || !isInLockdown(name)) return false;
  return !battleOf(colony).target && areInvaders(room);
}

/** The tile just outside the wall on which the towers do most, among those that are near the invaders. */
function spotForBait(colony: Colony): Tile | undefined {
  const walk = walkOfHostiles(colony.room);
  const guns = tilesUnder(loadedTowersIn(colony.room));
  const reached = wallsOf(colony.room).front.filter(tile => walk[tile] !== UNREACHED);
  return maxBy(reached, tile => volleyAt(guns, tile) - STEP_WORTH * walk[tile]);
}

/** The nearest carrier that is inside the wall, or on the spot already. */
function chooseBait(colony: Colony, spot: Tile): Unit | undefined {
  const { outside } = wallsOf(colony.room);
  const carriers = [...creepsOf(colony, 'hauler'), ...creepsOf(colony, 'filler')]
    .filter(({ room, spawning }) => room === colony.name && !spawning)
    .filter(({ tile }) => tile === spot || !outside[tile]);
  return minBy(carriers, ({ tile }) => range(tile, spot));
}

/** The bait stands on a `spot` just outside the wall, and steps back to the `gate`, a rampart, before it can be hit. */
export function lureInvaders(colony: Colony): void {
  const { name, room } = colony;
  if (!needsLure(colony)) return;
  if (leadHome(colony)) return;
  const spot = spotForBait(colony);
  if (spot === undefined) return;
  const gate = neighbours(spot).find(tile => wallsOf(room).ramparts.has(tile) && canReach(colony, tile));
  if (gate === undefined) return;
  const bait = chooseBait(colony, spot);
  if (!bait) return;

  const isAtGate = bait.tile === spot || bait.tile === gate;
  const mayStandOutside = isAtGate && threatsIn(name).every(threat => ticksToStrike(threat, spot) > RETREAT_TICKS);
  const place = mayStandOutside ? spot : gate;
  bait.errand = {
    doing: 'standing at the wall as bait, to draw the invaders near the towers',
    run() {
      order(bait);
      if (isAtGate && bait.tile !== place) stepTo(bait, [place]);
      else travel(bait, { room: name, tile: place, range: 0 });
    },
  };
}
