// The nuker fires only where the player has ordered it, once the room is in sight.
import * as v from 'valibot';
import { allColonies, colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { orderFor } from '../combat/orders';
import { type Tile, tileOf, xOf, yOf } from '../grid/tile';
import type { MissionType } from '../mission/mission';
import { bestGroundZero, type Target } from '../rules/nuke';
import { Records } from '../runtime/records';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { MAYBE_NUMBER, NUMBER, textOf } from '../runtime/state/shapes';
import { perTick } from '../runtime/tick';
import { objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, intelOf, noteNuke } from '../world/intel/intel';
import type { Landing } from '../world/intel/record';
import { askToSeeNow } from '../world/intel/sight';
import { roomsApart } from '../world/intel/world-map';
import { positionOf } from '../world/place';
import { allStructures, ownStructures } from '../world/structures';
import { weakestBarrierOf } from './route';

/** An order that has waited this long for vision is dropped, so that it cannot fire when nobody expects it. */
const LOOKING_TICKS = 1500;

const NUKE_ORDER = v.object({
  /** The nuker that is about to fire, and its aim. These are seen again only if the game has cut that tick short. */
  shot: v.optional(v.object({ nuker: textOf<Id<StructureNuker>>(), tile: NUMBER, landTime: NUMBER })),
  due: MAYBE_NUMBER,
});
type NukeOrder = v.InferOutput<typeof NUKE_ORDER>;

/** By target room. */
const orders = new Records('nukeOrders', {
  keyedBy: 'room',
  shape: NUKE_ORDER,
  journal: 'nuke',
  patience: LOOKING_TICKS,
  isOrder: true,
});

function isLoaded({ store, cooldown }: StructureNuker): boolean {
  const isFull = store.energy >= NUKER_ENERGY_CAPACITY && store.G >= NUKER_GHODIUM_CAPACITY;
  return isFull && cooldown === 0;
}

const nukersFor = (room: string): StructureNuker[] =>
  allColonies()
    .filter(({ name }) => roomsApart(name, room) <= NUKE_RANGE)
    .flatMap(colony => ownStructures(colony.room, STRUCTURE_NUKER));

export function objectionToNuke(room: string): string | undefined {
  if (colonyIn(room) !== undefined) return 'it is yours';
  const objection = objectionToFighting(holderOf(room));
  if (objection) return objection;
  if (nukersFor(room).length === 0) return `no nuker is within ${NUKE_RANGE} rooms`;
  if (!nukersFor(room).some(isLoaded)) return 'no nuker in range is full and ready';
  return undefined;
}

export function orderNuke(room: string): void {
  orders.start(room, {});
}

/** Withdraws the order for a room, and tells whether there was one. */
export function cancelNuke(room: string): boolean {
  const wasOrdered = orders.has(room);
  orders.discard(room);
  return wasOrdered;
}

/** The energy that it would take to build the structure again. */
function costOf({ structureType, hits }: Structure): number {
  if (structureType === STRUCTURE_RAMPART || structureType === STRUCTURE_WALL) return hits * REPAIR_COST;
  return (CONSTRUCTION_COST as Partial<Record<StructureConstant, number>>)[structureType] ?? 0;
}

function targetOf(structure: Structure): Target {
  const { structureType, pos, hits } = structure;
  return { tile: tileOf(pos), hits, cost: costOf(structure), isRampart: structureType === STRUCTURE_RAMPART };
}

/**
 * The tile on which a nuke would do most. In a room that we attack, it has to open the wall for the squads. Undefined if
 * the room is nobody's, or has nothing to destroy.
 */
function groundZeroIn(room: Room): Tile | undefined {
  if (!room.controller?.owner && !intelOf(room.name)?.core) return undefined;
  const targets = allStructures(room)
    .map(targetOf)
    .filter(({ hits, cost }) => hits > 0 && cost > 0);
  const attack = orderFor(room.name);
  if (attack?.kind !== 'attack') return bestGroundZero(targets);
  return bestGroundZero(targets, weakestBarrierOf(room.name, attack));
}

function noteShot(room: string, { tile, landTime }: Landing): string {
  noteNuke(room, { tile, landTime });
  return `A nuke lands on ${room} at ${xOf(tile)},${yOf(tile)} in ${landTime - Game.time} ticks.`;
}

function fire(room: Room, order: NukeOrder): string {
  const { name } = room;
  const objection = objectionToNuke(name);
  if (objection) return `The nuke on ${name} is refused: ${objection}.`;
  const tile = groundZeroIn(room);
  if (tile === undefined) return `The nuke on ${name} is refused: nobody has anything there to destroy.`;
  const [nuker] = nukersFor(name).filter(isLoaded);
  order.shot = { nuker: nuker.id, tile, landTime: Game.time + NUKE_LAND_TIME };
  saveBeforeActing();
  const code = nuker.launchNuke(positionOf({ room: name, tile }));
  if (code !== OK) return `The game refused the nuke on ${name}, with code ${code}.`;
  return noteShot(name, order.shot);
}

/** A nuker that is gone may have fired first. */
function hasFired(id: Id<StructureNuker>): boolean {
  const nuker = Game.getObjectById(id);
  return !nuker || !isLoaded(nuker);
}

/** One nuke is fired in a tick at most, so that a nuker is not counted twice. */
const thisTick = perTick(() => ({ hasFired: false }));

/** Ends an order whose nuke flew in a tick that was cut short, and tells whether it did. */
function confirmShot(room: string): boolean {
  const shot = orders.get(room)?.shot;
  if (!shot || !hasFired(shot.nuker)) return false;
  orders.end(room, noteShot(room, shot));
  return true;
}

function reviewOrder(room: string): void {
  const order = orders.get(room);
  if (!order || confirmShot(room)) return;
  if (thisTick().hasFired) return;
  if (!(room in Game.rooms)) return askToSeeNow(room);
  thisTick().hasFired = true;
  orders.end(room, fire(Game.rooms[room], order));
}

function dropOrder(room: string): void {
  if (!confirmShot(room)) orders.end(room, `The nuke on ${room} is refused: nobody could get a look at it.`);
}

export const nuking: MissionType<undefined> = {
  name: 'nuking',
  roles: [],
  lasting: { records: orders, homeOf: homeFor, onOverdue: dropOrder },
  period: 1,
  rank: 'vital',
  defends: () => true,
  review: ({ target }) => reviewOrder(target),
};
