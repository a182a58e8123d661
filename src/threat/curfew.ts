// While an attack is on in a room that has a whole wall, all that is outside the wall counts as dangerous.
import { perTickBy } from '../runtime/tick';
import { wallsOf } from '../world/walls';
import { eventsIn } from './events';
import { isNewcomer, threatsIn } from './tracker';

/** An enemy that has done nothing for this long is only kept away from: it must not stop all work by standing there. */
const QUIET_TICKS = 100;

/** One that has stepped out may step straight back in. */
export const STEPPED_OUT_TICKS = 15;

const rooms = new Map<string, { seen: number; active: number }>();

export const isUnderCurfew = perTickBy((name: string): boolean => {
  const room = Game.rooms[name] as Room | undefined;
  if (!room?.controller?.my) return false;
  const threats = threatsIn(name).filter(({ kind }) => kind !== 'nuke');
  const last = rooms.get(name) ?? { seen: -Infinity, active: -Infinity };
  if (threats.some(({ hurts }) => hurts.includes('creeps'))) {
    const isActive = threats.some(({ source }) => isNewcomer(source) || eventsIn(room).strikers.has(source));
    rooms.set(name, Object.assign(last, { seen: Game.time }, isActive && { active: Game.time }));
  }
  return Game.time - last.seen <= STEPPED_OUT_TICKS && Game.time - last.active <= QUIET_TICKS && wallsOf(room).isSealed;
});
