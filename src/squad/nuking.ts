// The nuker fires only where the player has ordered it, once the room is in sight.
import { allColonies, colonyIn } from '../colony/colony';
import { type Tile, tileOf, xOf, yOf } from '../grid/tile';
import { bestGroundZero, type Target } from '../rules/nuke';
import { log } from '../runtime/journal';
import { section } from '../runtime/state/memory';
import { saveBeforeActing } from '../runtime/state/parsed-memory';
import { objectionToFighting } from '../world/intel/diplomacy';
import { holderOf, intelOf, type Landing, noteNuke } from '../world/intel/intel';
import { positionOf } from '../world/place';
import { askToSeeNow } from '../world/intel/sight';
import { allStructures, ownStructures } from '../world/structures';
import { roomsApart } from '../world/ground/world-map';

/** An order that has waited this long for vision is dropped, so that it cannot fire when nobody expects it. */
const LOOKING_TICKS = 1500;

interface NukeOrder {
  /** The tick on which the order expires. */
  until: number;
  /** The nuker that is about to fire, and its aim. These are seen again only if the game has cut that tick short. */
  shot?: { nuker: Id<StructureNuker>; tile: Tile; landTime: number };
}

/** By target room. */
const orders = section<NukeOrder>('nukeOrders');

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
  orders()[room] = { until: Game.time + LOOKING_TICKS };
}

/** Withdraws the order for a room, and tells whether there was one. */
export const cancelNuke = (room: string): boolean => room in orders() && delete orders()[room];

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

/** How the order has ended, if it has. */
function carryOut(name: string, order: NukeOrder): string | undefined {
  const { until, shot } = order;
  if (shot && hasFired(shot.nuker)) return noteShot(name, shot);
  // Sight of the room comes too late for an order that expired while Picket was not running.
  if (name in Game.rooms && Game.time <= until) return fire(Game.rooms[name], order);
  if (Game.time >= until) return `The nuke on ${name} is refused: nobody could get a look at it.`;
  askToSeeNow(name);
  return undefined;
}

/** Fires one nuke a tick at most, so that a nuker is not counted twice. */
export function runNukes(): void {
  for (const [name, order] of Object.entries(orders())) {
    const end = order && carryOut(name, order);
    if (!end) continue;
    cancelNuke(name);
    return log('nuke', end);
  }
}
