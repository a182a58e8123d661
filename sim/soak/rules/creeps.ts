// No creep stands, paces or crosses a border to no purpose for long, and none is spawned again and again for nothing.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { partsOf } from '../../world/books';
import type { FaultKind, Finding } from '../scene';
import { describeObject, describeStore, roleOf } from '../words';
import { isArmed, type Rule, workersIn } from './rule';

/** Longer than a source takes to fill, with time to spare. */
const STANDING_TICKS = 400;

/** No way through a room or two takes so many steps on so few tiles. */
const PACING = { steps: 200, tiles: 20 };

/** The same for rooms. */
const CROSSING = { times: 24, rooms: 3 };

/** Where a creep has been since it last did any work. */
interface Idling {
  place: string;
  room: string;
  movedAt: number;
  steps: number;
  crossings: number;
  places: Set<string>;
  rooms: Set<string>;
}

const placeOf = ({ room, x, y }: RoomObject): string => `${room} ${x},${y}`;

function beginIdling(creep: RoomObject, time: number): Idling {
  const place = placeOf(creep);
  return { place, room: creep.room, movedAt: time, steps: 0, crossings: 0, places: new Set(), rooms: new Set() };
}

function follow(idling: Idling, creep: RoomObject, time: number): void {
  const place = placeOf(creep);
  if (place === idling.place) return;
  // A creep that is only pushed aside and comes back still stands.
  if (!idling.places.has(place)) idling.movedAt = time;
  idling.steps++;
  if (creep.room !== idling.room) idling.crossings++;
  idling.place = place;
  idling.room = creep.room;
  idling.places.add(place);
  idling.rooms.add(creep.room);
}

/** A guard, a lookout and an empty carrier are of use by being ready. */
function mayStand(creep: RoomObject): boolean {
  if (isArmed(creep)) return true;
  const hasTools = partsOf(creep).some(part => part === 'work' || part === 'claim');
  const isEmpty = _.sum(creep.store ?? {}) === 0;
  return !hasTools && isEmpty;
}

function faultOf(idling: Idling, creep: RoomObject, time: number): [FaultKind, string] | undefined {
  const { steps, crossings, places, rooms, movedAt } = idling;
  if (crossings >= CROSSING.times && rooms.size <= CROSSING.rooms)
    return ['crossing', `has crossed a border ${crossings} times`];
  if (steps >= PACING.steps && places.size <= PACING.tiles) return ['pacing', `has paced ${steps} steps`];
  if (time - movedAt >= STANDING_TICKS && !mayStand(creep))
    return ['standing', `has stood for ${STANDING_TICKS} ticks`];
  return undefined;
}

export const idleCreeps: Rule = () => {
  const idlings = new Map<string, Idling>();
  return sight => {
    const { creeps, time, unrest } = sight;
    const workers = workersIn(sight);
    const findings: Finding[] = [];
    for (const creep of creeps) {
      const idling = idlings.get(creep._id);
      const isExcused = workers.has(creep._id) || unrest.size > 0;
      if (!idling || isExcused) {
        idlings.set(creep._id, beginIdling(creep, time));
        continue;
      }
      follow(idling, creep, time);
      const fault = faultOf(idling, creep, time);
      if (!fault) continue;
      const [kind, what] = fault;
      const text = `${describeObject(creep)} ${what} with no work done, and holds ${describeStore(creep)}`;
      findings.push({ kind, text, room: creep.room, subject: creep._id, detail: roleOf(creep) });
    }
    return findings;
  };
};

/** One or two may come too late for their work. */
const MOST_WASTED = 3;

/** Counts the creeps of each build that were born and have died with no work done. A scout's work is to see. */
export const churn: Rule = ({ player }) => {
  const known = new Set(player.find({ type: 'creep' }).map(({ _id }) => _id));
  const unproven = new Map<string, RoomObject>();
  const wasted: Record<string, number> = {};
  return sight => {
    for (const creep of sight.creeps) {
      if (!known.has(creep._id) && partsOf(creep).some(part => part !== 'move')) unproven.set(creep._id, { ...creep });
      known.add(creep._id);
    }
    for (const id of workersIn(sight)) unproven.delete(id ?? '');
    const dead = [...unproven.values()].filter(({ _id }) => !sight.byId.has(_id));
    const findings: Finding[] = [];
    for (const creep of dead) {
      unproven.delete(creep._id);
      const build = _.uniq(partsOf(creep)).sort().join(', ');
      wasted[build] = (wasted[build] ?? 0) + 1;
      if (wasted[build] <= MOST_WASTED) continue;
      const text = `${wasted[build]} creeps with ${build} have died with no work done, the last ${creep.name}`;
      findings.push({ kind: 'churn', room: creep.room, text, detail: roleOf(creep) });
    }
    return findings;
  };
};
