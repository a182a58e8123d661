// The smallest creeps that win a fight.
import _ from 'lodash';
import { tileAt } from '../grid/tile';
import { type Parts, costOf, sizeOf } from './body';
import { type Fighter, recruit } from './fight';
import { wins } from './forecast';
import { hasLiving, meleePower, rangedPower } from './power';
import { RANGED_REACH } from './ranges';

/** A guard is shot at on its way in, and may meet another band later, so it has to win with this much left. */
const RESERVE = 0.5;

/** Once it is fighting, it goes on for as long as it would come out alive. */
const LAST_RESERVE = 0.01;

/** A core is not worth a guard that needs more than a third of its life for it. */
const CORE_TICKS = 500;

/** A straight wall has three ramparts beside an attacker. Defenders beyond those have to shoot. */
export const MELEE_SEATS = 3;

export const OPEN_GROUND = tileAt(25, 25);

/** The smallest of `shape(1)`, `shape(2)` and so on that suits, if the energy pays for one. A larger one suits too. */
export function smallestBody(
  shape: (size: number) => Parts,
  energy: number,
  suits: (parts: Parts) => boolean,
): Parts | undefined {
  const sizes = _.range(1, MAX_CREEP_SIZE).filter(
    size => costOf(shape(size)) <= energy && sizeOf(shape(size)) <= MAX_CREEP_SIZE,
  );
  let [tooSmall, enough] = [0, sizes.length];
  if (enough === 0 || !suits(shape(enough))) return undefined;
  while (enough - tooSmall > 1) {
    const size = (tooSmall + enough) >> 1;
    if (suits(shape(size))) enough = size;
    else tooSmall = size;
  }
  return shape(enough);
}

/** Full pace on the roads behind a wall. The weapons come first, because a defender that cannot walk is lost. */
export const meleeDefender = (size: number): Parts => ({ attack: size, move: Math.ceil(size / 2) });

/** It shoots and keeps its distance, so melee would never land. */
export const kites = ({ body }: Fighter): boolean =>
  rangedPower(body) > 0 && meleePower(body) === 0 && hasLiving(body, MOVE);

/** Whether the guard beats the band in the open, where each side fights at the range that it chooses. */
export function beats(guard: Fighter, band: readonly Fighter[], isEngaged = false): boolean {
  const placed = band.map(raider => ({ ...raider, tile: OPEN_GROUND + (kites(raider) ? RANGED_REACH : 1) }));
  return wins([[{ ...guard, tile: OPEN_GROUND }], placed], isEngaged ? LAST_RESERVE : RESERVE);
}

/** MOVE comes first, so that the weapons are lost last. */
export function guardAgainst(band: readonly Fighter[], energy: number): Parts | undefined {
  const weapon = band.some(kites) ? RANGED_ATTACK : ATTACK;
  return smallestBody(
    size => ({ move: size, [weapon]: size }),
    energy,
    parts => beats(recruit(parts, OPEN_GROUND), band),
  );
}

/** A core in a remote does not fight back. With little energy, several guards take turns at it. */
export function guardAgainstCore(energy: number): Parts {
  const size = Math.ceil(INVADER_CORE_HITS / CORE_TICKS / ATTACK_POWER);
  const affordable = Math.min(size, Math.floor(energy / costOf({ move: 1, attack: 1 })));
  return { move: affordable, attack: affordable };
}
