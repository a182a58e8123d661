// What a power creep does in its colony.
import type { Colony } from '../colony/colony';
import { hasIntruders, isBesieged } from '../defence/alarm';
import { battleOf } from '../defence/battle';
import { BLOCKED } from '../grid/costs';
import { UNREACHED } from '../grid/distance';
import { directionTo, range, tileOf, tilesInRange } from '../grid/tile';
import { usableIn } from '../industry/stock';
import { isQueueBusy } from '../mission/spawn-queue';
import { keepClear } from '../movement/traffic';
import { stepsDown } from '../movement/travel';
import { amountOf } from '../rules/resources';
import { accepted, act } from '../runtime/intents';
import { setting } from '../runtime/settings';
import { minBy } from '../util/lists';
import { distancesTo } from '../world/analysis';
import { type Place, placeOf } from '../world/place';
import { energyOf } from '../world/stocks';
import { ownStructures, structureAt } from '../world/structures';
import { groundOf } from '../world/walking';

interface Chore {
  target: RoomObject;
  range: number;
  perform: () => void;
}

/** An operator that dies of age cannot be spawned again for eight hours. */
const RENEW_BELOW = 1000;

/** An operator keeps this share of its store in ops. With more than twice that, it takes the extra to the storage. */
const OPS_CARRIED = 0.4;

/** Extensions are filled by power when they are this empty. */
const EMPTY_SHARE = 0.7;

/** In this radius around the storage there is a tile off the roads. */
const RESTING_RADIUS = 6;

const isUnder = ({ effects }: RoomObject, power: PowerConstant): boolean =>
  (effects ?? []).some(({ effect }) => effect === power);

function isReady({ powers, store }: PowerCreep, power: PowerConstant): boolean {
  const { ops = 0 } = POWER_INFO[power] as { ops?: number };
  return power in powers && !powers[power].cooldown && store.ops >= ops;
}

/** The powers that the operator could use now, the most urgent first. */
function powerChores(operator: PowerCreep, colony: Colony): Chore[] {
  const { room, store: storage, spawns } = colony;
  const use = (power: PowerConstant, targets: () => RoomObject[]): Chore[] =>
    (isReady(operator, power) ? targets() : [])
      .filter(target => !isUnder(target, power))
      .map(target => ({
        target,
        range: (POWER_INFO[power] as { range: number }).range,
        perform: () => act(operator, 'usePower', power, target),
      }));
  const isEmpty = room.energyAvailable < room.energyCapacityAvailable * EMPTY_SHARE;
  return [
    ...use(PWR_OPERATE_EXTENSION, () => (isEmpty && storage && energyOf(storage) > 0 ? [storage] : [])),
    ...use(PWR_OPERATE_SPAWN, () => (isQueueBusy(colony) && spawns.every(({ spawning }) => spawning) ? spawns : [])),
    // The operator waits beside a tower, and spends ops only on one that is firing.
    ...use(PWR_OPERATE_TOWER, () => (isBesieged(colony) ? ownStructures(room, STRUCTURE_TOWER) : [])).map(chore =>
      battleOf(colony).target ? chore : { ...chore, perform: () => undefined },
    ),
    ...use(PWR_REGEN_SOURCE, () => (hasIntruders(colony) ? [] : room.find(FIND_SOURCES))),
  ];
}

function opsChore(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { store: storage } = colony;
  const kept = Math.floor(operator.store.getCapacity() * OPS_CARRIED);
  const { ops } = operator.store;
  if (storage && ops > 2 * kept && storage.store.getFreeCapacity() > ops)
    return { target: storage, range: 1, perform: () => act(operator, 'transfer', storage, RESOURCE_OPS, ops - kept) };
  const stored = storage && ops < kept / 2 ? Math.min(storage.store.ops, amountOf(usableIn(colony), RESOURCE_OPS)) : 0;
  if (storage && stored > 0)
    return {
      target: storage,
      range: 1,
      perform: () => act(operator, 'withdraw', storage, RESOURCE_OPS, Math.min(kept - ops, stored)),
    };
  return undefined;
}

function choreFor(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { room, controller } = colony;
  const [spawn] = ownStructures(room, STRUCTURE_POWER_SPAWN) as (StructurePowerSpawn | undefined)[];
  if (spawn && (operator.ticksToLive ?? 0) < RENEW_BELOW)
    return { target: spawn, range: 1, perform: () => act(operator, 'renew', spawn) };
  if (controller.isPowerEnabled) return powerChores(operator, colony)[0] ?? opsChore(operator, colony);
  return setting('enablePower') && !hasIntruders(colony)
    ? { target: controller, range: 1, perform: () => act(operator, 'enableRoom', controller) }
    : undefined;
}

/** Traffic ignores power creeps, so the operator has its next tile kept clear. Tells whether it has arrived. */
function walk(operator: PowerCreep, place: Place, reach: number): boolean {
  const here = tileOf(operator.pos);
  const isThere = range(here, place.tile) <= reach;
  const distances = isThere ? undefined : distancesTo(place, reach, 'light');
  const [step = here] = distances ? stepsDown(here, tile => distances[tile]) : [];
  keepClear({ room: place.room, tile: step });
  if (step !== here) accepted('move', operator, operator.move(directionTo(here, step) as DirectionConstant));
  return isThere;
}

const restingPlaces = new WeakMap<object, Place>();

/** An operator cannot be pushed aside, so it rests where no creep has to pass. */
function restingPlace({ name, room, anchor, plan }: Colony): Place {
  const { costs } = groundOf(name, 'laden');
  const known = restingPlaces.get(costs);
  if (known) return known;
  const distances = distancesTo(anchor, 1, 'light');
  const tile = minBy(tilesInRange(anchor.tile, RESTING_RADIUS), each =>
    costs[each] === BLOCKED ||
    distances[each] === UNREACHED ||
    range(each, plan?.hub ?? anchor.tile) <= 1 ||
    range(each, anchor.tile) <= 1 ||
    structureAt(room, STRUCTURE_ROAD, each)
      ? Infinity
      : distances[each],
  );
  const place = { room: name, tile: tile ?? anchor.tile };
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
    act(operator, 'usePower', PWR_GENERATE_OPS);
}
