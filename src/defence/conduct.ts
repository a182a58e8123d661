// What each hostile in a colony has done, and what shots at it have cost. A body is only what a rival chose to show.
import type { Hostile } from '../combat/fighters';
import { ROOM_SIZE } from '../grid/tile';
import { towerDamage } from '../rules/tower';
import { HeapTable } from '../runtime/state/heap';
import { eventsIn } from '../threat/events';
import { wasHereLastTick } from '../threat/tracker';

interface Conduct {
  /** When the hostile was last seen: its hits, and whether the towers fired at it. */
  hits: number;
  isUnderFire?: boolean;
  hasHealed: boolean;
  /** Set once it has left the room hurt and come back healed: the energy in its harm since, less that in our shots. */
  debt?: number;
  /** The energy in the shots at it that needed luck. */
  wagered: number;
}

/** A hostile may be shot at on a chance for this many times the energy that kills it from afar. */
const TRIES = 2;

const conducts = new HeapTable<string, Conduct>({ ticks: CREEP_LIFE_TIME });

const conductOf = ({ creep, hits }: Hostile): Conduct =>
  conducts.ensure(creep.id, () => ({ hits, hasHealed: false, wagered: 0 }));

/** Call it on each tick on which hostiles are in the room. */
export function noteConduct(room: Room, hostiles: readonly Hostile[]): void {
  const { strikers, patients } = eventsIn(room);
  for (const hostile of hostiles) {
    const { creep, hits } = hostile;
    const conduct = conductOf(hostile);
    const isBackHealed = conduct.isUnderFire && !wasHereLastTick(creep.id) && hits >= conduct.hits;
    if (isBackHealed) conduct.debt ??= 0;
    if (conduct.debt !== undefined) conduct.debt += (strikers.get(creep.id) ?? 0) * REPAIR_COST;
    if (patients.has(creep.id)) conduct.hasHealed = true;
    conduct.hits = hits;
    conduct.isUnderFire = false;
  }
}

/** Whether a hostile that could flee is worth so many shots: yes, until it has fled, and then for the harm that it does. */
export function isWorthDrivingOff(hostile: Hostile, shots: number): boolean {
  const { debt = Infinity } = conductOf(hostile);
  return debt >= shots * TOWER_ENERGY_COST;
}

export function noteShots(hostile: Hostile, shots: number): void {
  const conduct = conductOf(hostile);
  conduct.isUnderFire = true;
  if (conduct.debt !== undefined) conduct.debt -= shots * TOWER_ENERGY_COST;
}

/** Whether shots that need luck are still allowed. All of them together cost less than the hostile did. */
export function mayWagerOn(hostile: Hostile): boolean {
  const { wagered, debt } = conductOf(hostile);
  const priceOfKill = (hostile.hitsMax / towerDamage(ROOM_SIZE)) * TOWER_ENERGY_COST;
  return debt === undefined && wagered < TRIES * priceOfKill;
}

export function wagerOn(hostile: Hostile, shots: number): void {
  conductOf(hostile).wagered += shots * TOWER_ENERGY_COST;
}

export const hasHealed = (hostile: Hostile): boolean => conductOf(hostile).hasHealed;
