// A neutral's creeps may pass. Once one does harm, or is about to, all of that player's creeps are hostile for a while.
import { range, tileOf } from '../grid/tile';
import { isWarlike } from '../rules/damage';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { HeapTable } from '../runtime/state/heap';
import { wallsOf } from '../world/ground/walls';
import { bodyOfHostile, foreignCreepsIn } from '../world/hostiles';
import { isNeutral, noteOffence, OFFENCE_TICKS } from '../world/intel/diplomacy';
import { harmDoneBy } from './harm';

/** Time to cross a room of swamp. A creep that stays longer in a colony is not passing. */
const PASSING_TICKS = 150;

/** A claimer blocks safe mode with one touch, so it is stopped while the towers still have a few ticks. */
const CONTROLLER_RANGE = 4;

/** For each neutral creep in a colony, the ticks that it has spent there. */
const stays = new HeapTable<string, number>({ ticks: PASSING_TICKS });

/** Why a creep in a colony is not merely passing. */
function trespassBy(creep: AnyCreep, room: Room, controller: StructureController): string | undefined {
  const { id, pos, owner } = creep;
  const ticks = (stays.get(id) ?? 0) + 1;
  if (stays.isEmpty()) log('diplomacy', `${room.name}: ${owner.username}, who is neutral, is passing.`);
  stays.set(id, ticks);
  const body = bodyOfHostile(creep);
  // A creep with no body is a power creep.
  const threatensController = body.length === 0 || body.some(({ type }) => type === CLAIM);
  if (threatensController && range(tileOf(pos), tileOf(controller.pos)) <= CONTROLLER_RANGE)
    return 'come up to the controller';
  const { isSealed, outside } = wallsOf(room);
  const isInsideWall = isSealed && !outside[tileOf(pos)];
  if (isInsideWall && isWarlike(body)) return 'come inside the wall';
  if (ticks > PASSING_TICKS) return `stayed for ${PASSING_TICKS} ticks`;
  return undefined;
}

function offenceBy(creep: AnyCreep, room: Room): string | undefined {
  const harm = harmDoneBy(creep, room);
  if (harm) return harm;
  if (!room.controller?.my) return undefined;
  return trespassBy(creep, room, room.controller);
}

function watchNeutral(creep: AnyCreep, room: Room): void {
  const name = creep.owner.username;
  const offence = offenceBy(creep, room);
  if (!offence) return;
  // Another creep of the same player may have offended earlier in this tick.
  if (!isNeutral(name)) return;
  noteOffence(name);
  log('diplomacy', `${name} has ${offence} in ${room.name}, and is hostile for ${OFFENCE_TICKS} ticks.`);
}

/** Call it before anything asks for a room's hostiles. */
export function watchNeutrals(): void {
  if (setting('neutrals').length === 0) return;
  for (const room of Object.values(Game.rooms)) {
    const neutrals = foreignCreepsIn(room).filter(({ owner }) => isNeutral(owner.username));
    for (const creep of neutrals) watchNeutral(creep, room);
  }
}
