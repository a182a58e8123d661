// What each hostile in a colony has done, and what shots at it have cost. A body is only what a rival chose to show.
import type { Hostile } from '../combat/fighters';
import { ROOM_SIZE } from '../grid/tile';
import { towerDamage } from '../rules/tower';
import { HeapTable } from '../runtime/state/heap';
import { eventsIn } from '../threat/events';
import { wasHereLastTick } from '../threat/tracker';

interface Conduct {
  /** In energy: the repair of the damage that the hostile has done, and the shots at it that were no sure kill. */
  harm: number;
  wagered: number;
  hasHealed: boolean;
  /** The hostile has left the room under fire, and come back. */
  hasFled: boolean;
}

/** A hostile may be shot at on a chance for this many times the energy that kills it from afar. */
const TRIES = 2;

const conducts = new HeapTable<string, Conduct>({ ticks: CREEP_LIFE_TIME });

const conductOf = ({ creep }: Hostile): Conduct =>
  conducts.ensure(creep.id, () => ({ harm: 0, wagered: 0, hasHealed: false, hasFled: false }));

/** Call it on each tick on which hostiles are in the room. */
export function noteConduct(room: Room, hostiles: readonly Hostile[]): void {
  const { strikers, patients } = eventsIn(room);
  for (const hostile of hostiles) {
    const conduct = conductOf(hostile);
    conduct.harm += (strikers.get(hostile.creep.id) ?? 0) * REPAIR_COST;
    if (patients.has(hostile.creep.id)) conduct.hasHealed = true;
    if (conduct.wagered > 0 && !wasHereLastTick(hostile.creep.id)) conduct.hasFled = true;
  }
}

/** The energy that may still go into shots at the hostile that need luck. It is always less than the hostile cost. */
export function stakeLeftOn(hostile: Hostile): number {
  const { wagered, hasFled } = conductOf(hostile);
  if (hasFled) return -wagered;
  const priceOfKill = (hostile.hitsMax / towerDamage(ROOM_SIZE)) * TOWER_ENERGY_COST;
  return TRIES * priceOfKill - wagered;
}

/** Shots that only drive a hostile off are worth what it costs while it stays. */
export const isWorthDrivingOff = (hostile: Hostile): boolean => stakeLeftOn(hostile) + conductOf(hostile).harm > 0;

export function wagerOn(hostile: Hostile, shots: number): void {
  conductOf(hostile).wagered += shots * TOWER_ENERGY_COST;
}

export const hasHealed = (hostile: Hostile): boolean => conductOf(hostile).hasHealed;
