// Links carry energy from the sources to the upgraders, and what those cannot use to the hub.
import { type Tile, range, tileOf } from '../grid/tile';
import { perTickBy } from '../runtime/tick';
import { energyOf } from '../world/energy';
import { ownStructures } from '../world/structures';
import type { Colony } from './colony';

interface Network {
  hub?: StructureLink;
  depot?: StructureLink;
  senders: StructureLink[];
}

/** Each sending is an intent and a cooldown, so it waits for half a load. */
const LEAST_LOAD = LINK_CAPACITY / 2;

/** A link loses 3% of what it sends, which is what a hauler costs over this many steps there and back. */
const TOLL_STEPS = 6;

export const networkOf = perTickBy(({ room, storage, heart, depot }: Colony): Network => {
  const links = ownStructures(room, STRUCTURE_LINK);
  const within = (tile: Tile, distance: number, other?: StructureLink): StructureLink | undefined =>
    links.find(link => link !== other && range(tileOf(link.pos), tile) <= distance);
  const hub = storage && within(heart.tile, 2);
  const atDepot = within(depot.tile, 1, hub);
  return { hub, depot: atDepot, senders: links.filter(link => link !== hub && link !== atDepot) };
});

/** The link that a miner on this seat can fill, if it has somewhere to send to. */
export function linkBeside(colony: Colony, seat: Tile): StructureLink | undefined {
  const { hub, senders } = networkOf(colony);
  return hub && senders.find(link => range(tileOf(link.pos), seat) === 1);
}

/** A sender that is much nearer to a tile than the storage is, and has room for a load. */
export function linkOnTheWay(colony: Colony, from: Tile): StructureLink | undefined {
  const { hub, senders } = networkOf(colony);
  const saving = (link: StructureLink): number => range(from, colony.heart.tile) - range(from, tileOf(link.pos));
  return (
    hub &&
    senders.find(link => saving(link) >= TOLL_STEPS && range(from, tileOf(link.pos)) <= saving(link) && isHungry(link))
  );
}

export const isHungry = (link: StructureLink | undefined): link is StructureLink =>
  link !== undefined && energyOf(link) <= LINK_CAPACITY - LEAST_LOAD;

/** While the storage is `isShort`, it comes before the upgraders. */
export function runLinks(colony: Colony, isShort: () => boolean): void {
  if (CONTROLLER_STRUCTURES.link[colony.controller.level] === 0) return;
  const { hub, depot, senders } = networkOf(colony);
  const isSaving = hub !== undefined && isShort();
  const receivers = (isSaving ? [hub, depot] : [depot, hub]).filter(isHungry);
  for (const link of hub && !isSaving ? [...senders, hub] : senders) {
    if (receivers.length === 0 || receivers[0] === link) return;
    if (link.cooldown === 0 && energyOf(link) >= LEAST_LOAD && link.transferEnergy(receivers[0]) === OK)
      receivers.shift();
  }
}
