import { range, tileOf } from '../grid/tile';
import { packBody } from '../rules/body';
import { perTickBy } from '../runtime/tick';
import { isAlly, isNeutral } from './intel/diplomacy';
import { structures } from './structures';

/** Every creep and power creep that is not ours, allies' too. */
export const foreignCreepsIn = perTickBy((room: Room): AnyCreep[] => [
  ...room.find(FIND_HOSTILE_CREEPS),
  ...room.find(FIND_HOSTILE_POWER_CREEPS),
]);

/** A caravan's escorts fight only those who attack it. */
const isCaravan = ({ owner }: AnyCreep): boolean => owner.username === 'Screeps';

/** A friendly creep is never shot, and never avoided. */
export function isFriendly(creep: AnyCreep): boolean {
  if (isCaravan(creep)) return true;
  const player = creep.owner.username;
  return isAlly(player) || isNeutral(player);
}

/** A keeper in a room of ours is no attack: it is only kept away from. */
export function hostileCreepsIn(room: Room): AnyCreep[] {
  const foreignCreeps = foreignCreepsIn(room);
  if (foreignCreeps.length === 0) return foreignCreeps;
  return findHostiles(room);
}

const findHostiles = perTickBy((room: Room): AnyCreep[] => {
  const unfriendly = foreignCreepsIn(room).filter(creep => !isFriendly(creep));
  if (!room.controller?.my) return unfriendly;
  return unfriendly.filter(creep => !isKeeper(creep));
});

/** From this near, a bank's healers and guards do their work. */
const BANK_RANGE = 5;

const isHighway = (room: Room): boolean => !room.controller && room.find(FIND_SOURCES).length === 0;

export const isAtBank = ({ pos }: AnyCreep, room: Room): boolean =>
  structures(room, STRUCTURE_POWER_BANK).some(bank => range(tileOf(bank.pos), tileOf(pos)) <= BANK_RANGE);

/** Whether a creep is at a power bank, or on a highway with no boosts and no RANGED_ATTACK. */
export function isBankMiner(creep: AnyCreep, room: Room): boolean {
  if (!isHighway(room) || isInvader(creep)) return false;
  if (isAtBank(creep, room)) return true;
  return bodyOfHostile(creep).every(({ type, boost }) => type !== RANGED_ATTACK && !boost);
}

/** A power creep has no body. */
export const bodyOfHostile = (creep: AnyCreep): BodyPartDefinition[] => ('body' in creep ? creep.body : []);

export const isInvader = ({ owner }: AnyCreep): boolean => owner.username === 'Invader';

export const isKeeper = ({ owner }: AnyCreep): boolean => owner.username === 'Source Keeper';

/** Time to spawn a defender, and for the workers to get clear. */
const SAFE_MODE_NOTICE = 100;

/** In our safe mode hostiles can do nothing. Near its end they count as armed again. */
export const isProtected = ({ controller }: Room): boolean =>
  !!controller?.my && (controller.safeMode ?? 0) > SAFE_MODE_NOTICE;

export const packHostile = (hostile: AnyCreep): string => packBody(bodyOfHostile(hostile));

/** The foreign creeps that are in the way of ours. In our safe mode, ours walk through them. */
export function blockersIn(room: Room): readonly AnyCreep[] {
  if (room.controller?.my && room.controller.safeMode) return [];
  return foreignCreepsIn(room);
}
