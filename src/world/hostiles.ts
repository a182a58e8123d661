import { packBody } from '../rules/body';
import { setting } from '../runtime/settings';
import { perTickBy } from '../runtime/tick';

export function isAlly(username: string): boolean {
  return setting('allies').some(ally => ally.toLowerCase() === username.toLowerCase());
}

/** Every creep and power creep that is not ours, allies' too. */
export const strangersIn = perTickBy((room: Room): AnyCreep[] => [
  ...room.find(FIND_HOSTILE_CREEPS),
  ...room.find(FIND_HOSTILE_POWER_CREEPS),
]);

export const enemiesIn = perTickBy((room: Room): AnyCreep[] =>
  strangersIn(room).filter(creep => !isAlly(creep.owner.username)),
);

/** A power creep has none. */
export const bodyOfEnemy = (creep: AnyCreep): BodyPartDefinition[] => ('body' in creep ? creep.body : []);

export const isInvader = ({ owner }: AnyCreep): boolean => owner.username === 'Invader';

export const isKeeper = ({ owner }: AnyCreep): boolean => owner.username === 'Source Keeper';

/** Time to spawn a defender, and for the workers to get clear. */
const SAFE_MODE_NOTICE = 100;

/** In our safe mode nobody else can do anything. Near its end they are taken to be armed again. */
export const isProtected = ({ controller }: Room): boolean =>
  !!controller?.my && (controller.safeMode ?? 0) > SAFE_MODE_NOTICE;

export const packEnemy = (enemy: AnyCreep): string => packBody(bodyOfEnemy(enemy));
