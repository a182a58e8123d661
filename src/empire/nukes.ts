// The nuker fires only where the player has ordered it, once the room is in sight.
import { allColonies, colonyIn } from '../colony/colony';
import { tileOf, xOf, yOf } from '../grid/tile';
import { bestGroundZero, type Target } from '../rules/nuke';
import { log } from '../runtime/log';
import { section } from '../runtime/memory';
import { objectionToFighting } from '../world/diplomacy';
import { holderOf, intelOf, noteNuke } from '../world/intel';
import { positionOf } from '../world/place';
import { askToSeeNow } from '../world/sight';
import { allStructures, ownStructures } from '../world/structures';
import { roomsApart } from '../world/world-map';

/** An order that has waited this long for vision is dropped, so that it cannot fire when nobody expects it. */
const LOOKING_TICKS = 1500;

/** For each target room, the tick on which its order expires. */
const orders = section<number>('nukeOrders');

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
  orders()[room] = Game.time + LOOKING_TICKS;
}

/** Withdraws the order for a room, and tells whether there was one. */
export const cancelNuke = (room: string): boolean => room in orders() && delete orders()[room];

function targetOf({ structureType, pos, hits }: Structure): Target[] {
  const isRampart = structureType === STRUCTURE_RAMPART;
  const price = (CONSTRUCTION_COST as Partial<Record<StructureConstant, number>>)[structureType];
  const cost = isRampart || structureType === STRUCTURE_WALL ? hits * REPAIR_COST : price;
  return hits && cost ? [{ tile: tileOf(pos), hits, cost, isRampart }] : [];
}

function fire(room: Room): string {
  const { name, controller } = room;
  const objection = objectionToNuke(name);
  if (objection) return `The nuke on ${name} is refused: ${objection}.`;
  const tile =
    (controller?.owner ?? intelOf(name)?.core) ? bestGroundZero(allStructures(room).flatMap(targetOf)) : undefined;
  if (tile === undefined) return `The nuke on ${name} is refused: nobody has anything there to destroy.`;
  const [nuker] = nukersFor(name).filter(isLoaded);
  const code = nuker.launchNuke(positionOf({ room: name, tile }));
  if (code !== OK) return `The game refused the nuke on ${name}, with code ${code}.`;
  noteNuke(name, { tile, landTime: Game.time + NUKE_LAND_TIME });
  return `A nuke lands on ${name} at ${xOf(tile)},${yOf(tile)} in ${NUKE_LAND_TIME} ticks.`;
}

/** Fires one nuke a tick at most, so that a nuker is not counted twice. */
export function runNukes(): void {
  for (const [name, until = 0] of Object.entries(orders())) {
    // Sight of the room comes too late for an order that expired while Picket was not running.
    const room = Game.time <= until ? (Game.rooms[name] as Room | undefined) : undefined;
    if (!room && Game.time < until) {
      askToSeeNow(name);
      continue;
    }
    cancelNuke(name);
    return log(room ? fire(room) : `The nuke on ${name} is refused: nobody could get a look at it.`);
  }
}
