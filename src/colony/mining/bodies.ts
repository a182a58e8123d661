// The bodies of those who work the mines. Choosing remotes and spawning for them go by the same ones.
import { type Parts, largestBody } from '../../rules/body';
import { skirmisher } from '../../rules/composition';

/** An upgrader then refills every fourth tick, at the most. */
const WORK_PER_CARRY = 12;

/** An upgrader that is any slower cannot get out of the way of a raid or a nuke. */
const WORK_PER_MOVE = 8;

/** It keeps a walking pace on plain if the energy allows, and gives up MOVE before WORK. */
export function minerBody(energy: number, work: number, carry: number): Parts {
  const slow = largestBody(size => ({ work: size, carry, move: 1 }), energy, work);
  return largestBody(move => ({ ...slow, move }), energy, slow.work);
}

export function haulerBody(energy: number, isPaved: boolean, mostCarry = Infinity): Parts {
  const perMove = isPaved && energy >= SPAWN_ENERGY_CAPACITY ? 2 : 1;
  return largestBody(size => ({ carry: size * perMove, move: size }), energy, Math.ceil(mostCarry / perMove));
}

/** One CLAIM only holds a reservation; two build it up, so that half as many creeps walk there. */
export const reserverBody = (energy: number): Parts => largestBody(size => ({ claim: size, move: size }), energy, 2);

/**
 * `walk` is the way to the controller at full pace. Each MOVE shortens it, and pays while the life that it saves the
 * dearer WORK parts is worth more than itself.
 */
export function upgraderBody(energy: number, walk: number, mostWork?: number): Parts {
  const pace = Math.sqrt((BODYPART_COST.work / BODYPART_COST.move) * (walk / CREEP_LIFE_TIME));
  const shape = (work: number): Parts => ({
    work,
    carry: Math.ceil(work / WORK_PER_CARRY),
    move: Math.max(Math.ceil(work / WORK_PER_MOVE), Math.round(work * pace)),
  });
  return largestBody(shape, energy, mostWork);
}

/** It shoots keepers from beyond their reach, and heals nearly all that they shoot back. Level 7 just pays for it. */
export const WARDEN: Parts = skirmisher(24);
