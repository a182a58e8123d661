// What an attack has cost a colony so far.
import { attackOn } from '../../colony/attack';
import type { Colony } from '../../colony/colony';
import { tileOf } from '../../grid/tile';
import { isCutOff } from '../../logistics/access';
import { hasLiving } from '../../rules/damage';
import { valueOfResource } from '../../rules/worth';
import { perTickBy } from '../../runtime/tick';
import { sumBy } from '../../util/lists';
import { bodyOfHostile, hostileCreepsIn } from '../../world/hostiles';
import { ownStructures } from '../../world/structures';
import { buildCostOf } from './assets';

/** With more than this share of its spawns and extensions cut off, a colony spawns no creep that is of use. */
const CRIPPLING_SHARE = 2 / 3;

/**
 * Each tick on which the colony works takes this off `stoppedTicks`, so that a hostile gains little by stepping aside.
 */
const RECOVERY = 0.5;

/** The value that hostiles withdrew from the room's structures last tick. */
export const theftIn = perTickBy((room: Room): number => {
  const thieves: string[] = hostileCreepsIn(room)
    .filter(creep => hasLiving(bodyOfHostile(creep), CARRY))
    .map(({ id }) => id);
  if (thieves.length === 0) return 0;
  const isStructure = (id: string): boolean => 'structureType' in (Game.getObjectById(id as Id<Structure>) ?? {});
  return sumBy(room.getEventLog(), item => {
    if (item.event !== EVENT_TRANSFER) return 0;
    if (!thieves.includes(item.data.targetId) || !isStructure(item.objectId)) return 0;
    return item.data.amount * valueOfResource(item.data.resourceType);
  });
});

/**
 * Whether a spawn is under DISRUPT_SPAWN. That lasts for only a few ticks, but a hostile operator keeps renewing it.
 */
export const isDisrupted = ({ effects }: StructureSpawn): boolean =>
  !!effects?.some(({ effect }) => effect === PWR_DISRUPT_SPAWN);

/** Whether hostiles disrupt every spawn, or keep energy from most of the spawns and extensions. */
export const isStopped = perTickBy((colony: Colony): boolean => {
  const { room, spawns } = colony;
  if (spawns.length > 0 && spawns.every(isDisrupted)) return true;
  const isLost = ({ pos }: Structure): boolean => isCutOff(colony, tileOf(pos));
  const toFill = [...spawns, ...ownStructures(room, STRUCTURE_EXTENSION)];
  return toFill.filter(isLost).length > CRIPPLING_SHARE * toFill.length;
});

/** The value that has been destroyed or stolen in this attack, less what has been built again. */
export function lossesOf(colony: Colony): number {
  const { built = 0, stolen = 0 } = attackOn(colony) ?? {};
  return Math.max(0, built - buildCostOf(colony)) + stolen;
}

export function recordLosses(colony: Colony): void {
  const attack = attackOn(colony);
  if (!attack || hostileCreepsIn(colony.room).length === 0) return;
  attack.built = Math.max(attack.built ?? 0, buildCostOf(colony));
  attack.stolen = (attack.stolen ?? 0) + theftIn(colony.room);
  const change = isStopped(colony) ? 1 : -RECOVERY;
  attack.stoppedTicks = Math.max(0, (attack.stoppedTicks ?? 0) + change);
}
