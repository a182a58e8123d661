// What Memory keeps of each squad.
import _ from 'lodash';
import * as v from 'valibot';
import { missionById, missionId } from '../mission/registry';
import { spawnTimeOf } from '../rules/body';
import { boostsIn } from '../rules/boosts';
import { paceOf } from '../rules/composition';
import { Records } from '../runtime/records';
import {
  BOOSTS_BY_PART,
  MAYBE_BOOLEAN,
  MAYBE_NUMBER,
  MAYBE_TEXT,
  NUMBER,
  PARTS,
  PLACE,
  TEXT,
} from '../runtime/state/shapes';
import { lengthOf } from '../world/ground/walking';
import { baseIn } from '../world/intel/bases';
import type { Place } from '../world/place';
import { ticksToLive, type Unit } from '../world/units';
import type { SquadPlan } from './assessment';
import { rallyBetween } from './rally';
import { firstBlock, type Route, standNear } from './route';

const SQUAD = v.object({
  room: TEXT,
  home: TEXT,
  members: v.array(PARTS),
  /** A boosted squad is spawned at its home alone, where the compounds are. */
  boosts: v.optional(BOOSTS_BY_PART),
  phase: v.picklist(['forming', 'marching', 'fighting', 'resting']),
  /** Where the squad forms. */
  rally: PLACE,
  /** The place just outside the room from which the squad goes in, and to which it retreats. */
  door: PLACE,
  /** The first tile inside the room, for a squad that has something to break. There may be a wall behind it. */
  entry: MAYBE_NUMBER,
  /** Ticks from the first spawning to the door. */
  lead: NUMBER,
  /** The tile that the squad is breaking, and the fewest hits that have been left there. */
  objective: MAYBE_NUMBER,
  lowest: MAYBE_NUMBER,
  /** Why the squad chose that tile. It completes "…, because". */
  objectiveReason: MAYBE_TEXT,
  /** The quad breaks a gap that its block fits through. */
  isWide: MAYBE_BOOLEAN,
  /** Where and when defenders last kept the squad from its objective. */
  repelled: v.optional(v.object({ tile: NUMBER, time: NUMBER })),
  /** When the squad met hostiles that it cannot beat in the open. */
  outmatchedAt: MAYBE_NUMBER,
  /** The squad's path may cross armed rooms. */
  isArmed: MAYBE_BOOLEAN,
  /** The squad was sized for what a nuke leaves, and stays out until this tick, when it lands. */
  landTime: MAYBE_NUMBER,
  /** The last tick on which the squad made progress. */
  progressed: NUMBER,
  /** The tick on which the squad's first member dies of age. */
  expiry: MAYBE_NUMBER,
  /** How the squad has ended, kept until its order has read it. */
  outcome: v.optional(v.picklist(['won', 'failed', 'spent'])),
  due: MAYBE_NUMBER,
});
export type Squad = v.InferOutput<typeof SQUAD>;

/** A squad is `spent` when it has died of age. */
export type Outcome = 'won' | 'failed' | 'spent';

/** An outmatched squad keeps away for this long, about the time in which a stronger one is spawned. */
const OUTMATCHED_TICKS = 200;

/** The fields of a squad's record that set it on a route. */
export const routeFields = (
  room: string,
  { door, path }: Route,
): Pick<Squad, 'door' | 'entry' | 'objective' | 'objectiveReason' | 'lowest' | 'progressed'> => ({
  door,
  entry: path[0],
  objective: firstBlock(baseIn(room), path),
  objectiveReason: 'it is the first thing in the way on the cheapest route',
  lowest: undefined,
  progressed: Game.time,
});

/** Ticks until the squad at `index` in the force is at the door, if two of its members are spawned at a time. */
export const leadOf = ({ force, boosts, route }: SquadPlan, index: number): number =>
  spawnTimeOf(force[index][0]) * Math.ceil(force[index].length / 2) +
  lengthOf(route.pathToRoom) * paceOf(force[index], boosts);

/** A squad forms at the player's rally point, or else where it leaves its home. A door that is at home will do. */
function rallyFor(room: string, { home, route }: SquadPlan): Place {
  const chosen = rallyBetween(home, room);
  if (chosen) return standNear(chosen);
  const lastAtHome = route.pathToRoom.filter(place => place.room === home).pop();
  if (route.door.room === home || !lastAtHome) return route.door;
  return standNear(lastAtHome);
}

/** The record of the squad at `index` in the plan's force. */
export function newSquad(room: string, squadPlan: SquadPlan, index: number): Squad {
  const { home, force, route, isArmed, landTime } = squadPlan;
  const members = [...force[index]];
  const boosts = Object.fromEntries(boostsIn(squadPlan.boosts).filter(([type]) => members.some(parts => parts[type])));
  return {
    room,
    home,
    members,
    boosts: _.isEmpty(boosts) ? undefined : boosts,
    phase: 'forming',
    rally: rallyFor(room, squadPlan),
    lead: leadOf(squadPlan, index),
    isArmed,
    landTime,
    ...routeFields(room, route),
  };
}

export const squads = new Records('squads', { keyedBy: 'name', shape: SQUAD, journal: 'order' });

export const squadsFor = (room: string): [id: string, squad: Squad][] =>
  squads.all().filter(([, squad]) => squad.room === room);

/** Ends the missions of a room's squads, whose members then come home. */
export function recallSquads(room: string): void {
  for (const [id] of squadsFor(room)) squads.discard(id);
}

export const isSiege = ({ entry }: Squad): boolean => entry !== undefined;

export const membersOf = (id: string): Unit[] =>
  _.sortBy(missionById(missionId('squad', id))?.creeps ?? [], ({ memory }) => memory.slot);

/** Ticks until the first of the members dies of age. */
export const lifeOf = (members: readonly Unit[]): number => Math.min(...members.map(ticksToLive));

export const isEngaged = ({ phase }: Squad): boolean => phase === 'fighting' || phase === 'resting';

/** Whether the squad has fallen back from hostiles that it cannot beat, and waits for help or for them to go. */
export const isOutmatched = ({ outmatchedAt = -Infinity }: Squad): boolean =>
  Game.time - outmatchedAt < OUTMATCHED_TICKS;
