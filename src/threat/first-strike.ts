// Whom our creeps may shoot. Picket strikes first only in rooms that it owns or has reserved, or where it is told to.
import { isWarlike } from '../rules/damage';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { HeapTable } from '../runtime/state/heap';
import { UNTIL_TICK } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { perTick } from '../runtime/tick';
import { bodyOfHostile, hostileCreepsIn } from '../world/hostiles';
import { OFFENCE_TICKS } from '../world/intel/diplomacy';
import { holderOf, isHeld } from '../world/intel/intel';
import { isPlayer } from '../world/intel/players';
import { unitsByRoom } from '../world/units';
import { harmDoneBy } from './harm';

/**
 * A creep that has struck us, or has been in a room of ours, may be pursued for this long. That outlasts a wait across
 * the border.
 */
const PURSUIT_TICKS = 300;

/** For each player who has struck us, or whom we are ordered to attack, the tick until which that counts. */
const foes = table('foes', { keyedBy: 'player', ...UNTIL_TICK });

/** The ids of the creeps that may be pursued. */
const trespassers = new HeapTable<string, true>({ ticks: PURSUIT_TICKS });

const orderedRooms = perTick(() => new Set<string>());

const isFoe = (player: string): boolean => (foes()[player] ?? 0) > Game.time;

const isOurs = (room: string): boolean => !!Game.rooms[room]?.controller?.my || isHeld(room);

/** Whether any hostile in the room may be shot, whatever it has done. */
function mayClear(room: string): boolean {
  if (isOurs(room) || orderedRooms().has(room)) return true;
  return setting('seize') || setting('forcedRemotes').includes(room);
}

/** Whether a player's creeps and structures in a room may be attacked. */
export function mayAttack(player: string, room: string): boolean {
  if (!isPlayer(player)) return true;
  return isFoe(player) || mayClear(room);
}

export const mayStrike = ({ id, owner, pos }: AnyCreep): boolean =>
  trespassers.has(id) || mayAttack(owner.username, pos.roomName);

/** For this tick, an order of the player's lets our creeps clear the room. */
export function orderCleared(room: string): void {
  orderedRooms().add(room);
}

export function noteFoe(player: string): void {
  foes()[player] = Game.time + OFFENCE_TICKS;
}

function watchRival(creep: AnyCreep, room: Room): void {
  const { name } = room;
  const player = creep.owner.username;
  if (isOurs(name)) trespassers.set(creep.id, true);
  const couldOffend = isWarlike(bodyOfHostile(creep)) && unitsByRoom().has(name);
  if (!couldOffend || isFoe(player)) return;
  const harm = harmDoneBy(creep, room);
  if (!harm) return;
  trespassers.set(creep.id, true);
  // A player who shoots our scout in a room of their own has only done what we would.
  if (holderOf(name) === player) return;
  noteFoe(player);
  log('attack', `${player} has ${harm} in ${name}, and may be shot anywhere for ${OFFENCE_TICKS} ticks.`);
}

export function watchRivals(): void {
  for (const room of Object.values(Game.rooms))
    for (const creep of hostileCreepsIn(room)) if (isPlayer(creep.owner.username)) watchRival(creep, room);
}
