// What a power creep does in its colony.
import { BLOCKED } from '../../grid/costs';
import { UNREACHED } from '../../grid/distance';
import { directionTo, range, tileOf, tilesInRange } from '../../grid/tile';
import { keepClear } from '../../movement/traffic';
import { stepsDown } from '../../movement/travel';
import { setting } from '../../runtime/settings';
import { minBy } from '../../util/lists';
import { distancesTo } from '../../world/analysis';
import { energyOf } from '../../world/energy';
import { type Place, placeOf } from '../../world/place';
import { ownStructures, structureAt } from '../../world/structures';
import { groundOf } from '../../world/walking';
import type { Colony } from '../colony';
import { hasIntruders, isBesieged } from '../defence/alarm';
import { battleOf } from '../defence/battle';
import { isQueueBusy } from '../spawn-queue';

interface Chore {
  target: RoomObject;
  range: number;
  perform: () => void;
}

/** Dying of age would keep it from spawning for eight hours. */
const RENEW_BELOW = 1000;

/** It keeps this share of its hold in ops, and puts what it makes beyond twice that into the storage. */
const OPS_CARRIED = 0.4;

/** Extensions are filled by power when they are this empty. */
const EMPTY_SHARE = 0.7;

/** In this radius round the storage there is a tile off the roads. */
const RESTING_RADIUS = 6;

const isUnder = ({ effects }: RoomObject, power: PowerConstant): boolean =>
  (effects ?? []).some(({ effect }) => effect === power);

function isReady({ powers, store }: PowerCreep, power: PowerConstant): boolean {
  const { ops = 0 } = POWER_INFO[power] as { ops?: number };
  return power in powers && !powers[power].cooldown && store.ops >= ops;
}

/** The most pressing first. */
function powerChores(operator: PowerCreep, colony: Colony): Chore[] {
  const { room, storage, spawns } = colony;
  const use = (power: PowerConstant, targets: () => RoomObject[]): Chore[] =>
    (isReady(operator, power) ? targets() : [])
      .filter(target => !isUnder(target, power))
      .map(target => ({
        target,
        range: (POWER_INFO[power] as { range: number }).range,
        perform: () => operator.usePower(power, target),
      }));
  const isEmpty = room.energyAvailable < room.energyCapacityAvailable * EMPTY_SHARE;
  return [
    ...use(PWR_OPERATE_EXTENSION, () => (isEmpty && storage && energyOf(storage) > 0 ? [storage] : [])),
    ...use(PWR_OPERATE_SPAWN, () => (isQueueBusy(colony) && spawns.every(({ spawning }) => spawning) ? spawns : [])),
    // It waits beside a tower, and spends ops only on one that is firing.
    ...use(PWR_OPERATE_TOWER, () => (isBesieged(colony) ? ownStructures(room, STRUCTURE_TOWER) : [])).map(chore =>
      battleOf(colony).target ? chore : { ...chore, perform: () => undefined },
    ),
    ...use(PWR_REGEN_SOURCE, () => (hasIntruders(colony) ? [] : room.find(FIND_SOURCES))),
  ];
}

function opsChore(operator: PowerCreep, { storage }: Colony): Chore | undefined {
  const kept = Math.floor(operator.store.getCapacity() * OPS_CARRIED);
  const { ops } = operator.store;
  if (storage && ops > 2 * kept && storage.store.getFreeCapacity() > ops)
    return { target: storage, range: 1, perform: () => operator.transfer(storage, RESOURCE_OPS, ops - kept) };
  if (storage && ops < kept / 2 && storage.store.ops > 0)
    return {
      target: storage,
      range: 1,
      perform: () => operator.withdraw(storage, RESOURCE_OPS, Math.min(kept - ops, storage.store.ops)),
    };
  return undefined;
}

function choreFor(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { room, controller } = colony;
  const [spawn] = ownStructures(room, STRUCTURE_POWER_SPAWN) as (StructurePowerSpawn | undefined)[];
  if (spawn && (operator.ticksToLive ?? 0) < RENEW_BELOW)
    return { target: spawn, range: 1, perform: () => operator.renew(spawn) };
  if (controller.isPowerEnabled) return powerChores(operator, colony)[0] ?? opsChore(operator, colony);
  return setting('enablePower') && !hasIntruders(colony)
    ? { target: controller, range: 1, perform: () => operator.enableRoom(controller) }
    : undefined;
}

/** Traffic knows nothing of power creeps, so it has the tile that it needs kept clear. Tells whether it is there. */
function walk(operator: PowerCreep, place: Place, reach: number): boolean {
  const here = tileOf(operator.pos);
  const isThere = range(here, place.tile) <= reach;
  const distances = isThere ? undefined : distancesTo(place, reach, 'light');
  const [step = here] = distances ? stepsDown(here, tile => distances[tile]) : [];
  keepClear({ room: place.room, tile: step });
  if (step !== here) operator.move(directionTo(here, step) as DirectionConstant);
  return isThere;
}

const restingPlaces = new WeakMap<object, Place>();

/** Nobody can push it aside, so it rests where nobody has to pass. */
function restingPlace({ name, room, heart, plan }: Colony): Place {
  const { costs } = groundOf(name, 'laden');
  const known = restingPlaces.get(costs);
  if (known) return known;
  const distances = distancesTo(heart, 1, 'light');
  const tile = minBy(tilesInRange(heart.tile, RESTING_RADIUS), each =>
    costs[each] === BLOCKED ||
    distances[each] === UNREACHED ||
    range(each, plan?.hub ?? heart.tile) <= 1 ||
    range(each, heart.tile) <= 1 ||
    structureAt(room, STRUCTURE_ROAD, each)
      ? Infinity
      : distances[each],
  );
  const place = { room: name, tile: tile ?? heart.tile };
  restingPlaces.set(costs, place);
  return place;
}

export function runOperator(operator: PowerCreep, colony: Colony): void {
  const chore = choreFor(operator, colony);
  const isThere = chore ? walk(operator, placeOf(chore.target), chore.range) : walk(operator, restingPlace(colony), 0);
  if (chore && isThere) chore.perform();
  else if (
    colony.controller.isPowerEnabled &&
    isReady(operator, PWR_GENERATE_OPS) &&
    operator.store.getFreeCapacity() > 0
  )
    operator.usePower(PWR_GENERATE_OPS);
}
