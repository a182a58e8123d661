// The nuker fires only where the player has ordered it, once the room is in sight.
import * as v from 'valibot';
import { allColonies, colonyIn } from '../colony/colony';
import { homeFor } from '../colony/nearest';
import { tileOf, xOf, yOf } from '../grid/tile';
import type { MissionType } from '../mission/mission';
import { bestGroundZero, type Target } from '../rules/nuke';
import { Records } from '../runtime/records';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { MAYBE_NUMBER, NUMBER, textOf } from '../runtime/state/shapes';
import { perTick } from '../runtime/tick';
import { roomsApart } from '../world/ground/world-map';
import { objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, intelOf, type Landing, noteNuke } from '../world/intel/intel';
import { askToSeeNow } from '../world/intel/sight';
import { positionOf } from '../world/place';
import { allStructures, ownStructures } from '../world/structures';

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

const isLoaded = ({ store, cooldown }: StructureNuker): boolean =>
  cooldown === 0 && store.energy >= NUKER_ENERGY_CAPACITY && store.G >= NUKER_GHODIUM_CAPACITY;

const nukersFor = (room: string): StructureNuker[] =>
  allColonies().flatMap(colony =>
    roomsApart(colony.name, room) <= NUKE_RANGE ? ownStructures(colony.room, STRUCTURE_NUKER) : [],
  );

export function objectionToNuke(room: string): string | undefined {
  const objection = objectionToFighting(holderOf(room));
  if (colonyIn(room) !== undefined) return 'it is yours';
  if (objection) return objection;
  if (nukersFor(room).length === 0) return `no nuker is within ${NUKE_RANGE} rooms`;
  return nukersFor(room).some(isLoaded) ? undefined : 'no nuker in range is full and ready';
}

export function orderNuke(room: string): void {
  orders.start(room, {});
}

/** Withdraws the order for a room, and tells whether there was one. */
export function cancelNuke(room: string): boolean {
  const wasOrdered = orders.has(room);
  orders.cancel(room);
  return wasOrdered;
}

function targetOf({ structureType, pos, hits }: Structure): Target[] {
  const isRampart = structureType === STRUCTURE_RAMPART;
  const price = (CONSTRUCTION_COST as Partial<Record<StructureConstant, number>>)[structureType];
  const cost = isRampart || structureType === STRUCTURE_WALL ? hits * REPAIR_COST : price;
  return hits && cost ? [{ tile: tileOf(pos), hits, cost, isRampart }] : [];
}

function noteShot(room: string, { tile, landTime }: Landing): string {
  noteNuke(room, { tile, landTime });
  return `A nuke lands on ${room} at ${xOf(tile)},${yOf(tile)} in ${landTime - Game.time} ticks.`;
}

function fire(room: Room, order: NukeOrder): string {
  const { name, controller } = room;
  const objection = objectionToNuke(name);
  if (objection) return `The nuke on ${name} is refused: ${objection}.`;
  const tile =
    (controller?.owner ?? intelOf(name)?.core) ? bestGroundZero(allStructures(room).flatMap(targetOf)) : undefined;
  if (tile === undefined) return `The nuke on ${name} is refused: nobody has anything there to destroy.`;
  const [nuker] = nukersFor(name).filter(isLoaded);
  order.shot = { nuker: nuker.id, tile, landTime: Game.time + NUKE_LAND_TIME };
  saveBeforeActing();
  const code = nuker.launchNuke(positionOf({ room: name, tile }));
  return code === OK ? noteShot(name, order.shot) : `The game refused the nuke on ${name}, with code ${code}.`;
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
  if (!order || confirmShot(room) || thisTick().hasFired) return;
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
