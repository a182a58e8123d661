// What Memory keeps of each squad.

import _ from 'lodash';
import type { Tile } from '../grid/tile';
import { missionById, missionId } from '../mission/registry';
import { spawnTimeOf } from '../rules/body';
import { type Boosts, boostsIn } from '../rules/boosts';
import { type Composition, paceOf } from '../rules/composition';
import { section } from '../runtime/state/memory';
import { baseIn } from '../world/intel/bases';
import type { Place } from '../world/place';
import { ticksToLive, type Unit } from '../world/units';
import { lengthOf } from '../world/ground/walking';
import type { SquadPlan } from './assessment';
import { rallyBetween } from './rally';
import { firstBlock, type Route, standNear } from './route';

export interface Squad {
  room: string;
  home: string;
  members: Composition;
  /** A boosted squad is spawned at its home alone, where the compounds are. */
  boosts?: Boosts;
  phase: 'forming' | 'marching' | 'fighting' | 'resting';
  /** Where the squad forms. */
  rally: Place;
  /** The place just outside the room from which the squad goes in, and to which it retreats. */
  door: Place;
  /** The first tile inside the room, for a squad that has something to break. There may be a wall behind it. */
  entry?: Tile;
  /** Ticks from the first spawning to the door. */
  lead: number;
  /** The tile that the squad is breaking, and the fewest hits that have been left there. */
  objective?: Tile;
  lowest?: number;
  /** The quad breaks a way that its block fits through. */
  isWide?: boolean;
  /** Where and when defenders last kept the squad from its objective. */
  repelled?: { tile: Tile; time: number };
  /** When the squad met hostiles that it cannot beat in the open. */
  outmatchedAt?: number;
  /** The squad's path may cross armed rooms. */
  isArmed?: boolean;
  /** The squad was sized for what a nuke leaves, and stays out until this tick, when it lands. */
  landTime?: number;
  /** The last tick on which the squad made progress. */
  progressed: number;
  /** The tick on which the squad's first member dies of age. */
  expiry?: number;
  /** How the squad has ended, kept until its order has read it. */
  outcome?: Outcome;
}

/** A squad is `spent` when it has died of age. */
export type Outcome = 'won' | 'failed' | 'spent';

/** An outmatched squad keeps away for this long, about the time in which a stronger one is spawned. */
const OUTMATCHED_TICKS = 200;

/** The fields of a squad's record that set it on a route. */
export const routeFields = (
  room: string,
  { door, path }: Route,
): Pick<Squad, 'door' | 'entry' | 'objective' | 'lowest' | 'progressed'> => ({
  door,
  entry: path[0],
  objective: firstBlock(baseIn(room), path),
  lowest: undefined,
  progressed: Game.time,
});

/** Ticks until the squad at `index` in the force is at the door, if two of its members are spawned at a time. */
export const leadOf = ({ force, boosts, route }: SquadPlan, index: number): number =>
  spawnTimeOf(force[index][0]) * Math.ceil(force[index].length / 2) +
  lengthOf(route.pathToRoom) * paceOf(force[index], boosts);

/** The record of the squad at `index` in the plan's force. */
export function newSquad(room: string, squadPlan: SquadPlan, index: number): Squad {
  const { home, force, route, isArmed, landTime } = squadPlan;
  const members = force[index];
  const boosts = Object.fromEntries(boostsIn(squadPlan.boosts).filter(([type]) => members.some(parts => parts[type])));
  const lastAtHome = route.pathToRoom.filter(place => place.room === home).pop();
  const chosen = rallyBetween(home, room) ?? (route.door.room === home ? undefined : lastAtHome);
  return {
    room,
    home,
    members,
    boosts: _.isEmpty(boosts) ? undefined : boosts,
    phase: 'forming',
    rally: chosen ? standNear(chosen) : route.door,
    lead: leadOf(squadPlan, index),
    isArmed,
    landTime,
    ...routeFields(room, route),
  };
}

export const squads = section<Squad>('squads');

export const squadsFor = (room: string): [id: string, squad: Squad][] =>
  Object.entries(squads()).filter((entry): entry is [string, Squad] => entry[1]?.room === room);

export const isSiege = ({ entry }: Squad): boolean => entry !== undefined;

export const membersOf = (id: string): Unit[] =>
  _.sortBy(missionById(missionId('squad', id))?.creeps ?? [], ({ memory }) => memory.slot);

/** Ticks until the first of the members dies of age. */
export const lifeOf = (members: readonly Unit[]): number => Math.min(...members.map(ticksToLive));

export const isEngaged = ({ phase }: Squad): boolean => phase === 'fighting' || phase === 'resting';

/** Whether the squad has fallen back from hostiles that it cannot beat, and waits for a stronger one or for them to go. */
export const isOutmatched = ({ outmatchedAt = -Infinity }: Squad): boolean =>
  Game.time - outmatchedAt < OUTMATCHED_TICKS;
