// Everything that owns creeps is a mission. It plans seldom, and acts in each tick on what it planned.
import { allColonies, type Colony, type ColonyEvent } from '../colony/colony';
import type { Entry, Zone } from '../logistics/entries';
import type { Goal } from '../movement/cached-paths';
import type { Parts } from '../rules/body';
import type { Boosts, Use } from '../rules/boosts';
import type { Account } from '../rules/prices';
import type { Rank } from '../runtime/cpu/budget';
import type { Waiter } from '../runtime/deadline';
import { Records } from '../runtime/records';
import type { Unit, UnitMemory } from '../world/units';

export interface SpawnRequest {
  /** From `PRIORITY`. */
  priority: number;
  role: string;
  parts: Parts;
  /** Completes "…, because", for the console. */
  reason: string;
  boosts?: Boosts;
  /** A worker is boosted for this, if the colony has boosts to spare. */
  boostFor?: Use;
  /** The colony that spawns the creep, if that is not the mission's own. */
  colony?: Colony;
  /** The creep is spawned only if it could get there. */
  destination?: Goal;
  memory?: Pick<UnitMemory, 'slot' | 'target' | 'boundFor'>;
}

export interface MissionPlan<State> {
  state: State;
  spawns?: (SpawnRequest | undefined)[];
  /** Energy a tick that the mission brings in, and that it plans to spend before the upgraders get any. */
  earns?: number;
  spends?: number;
  /** Body parts that the mission keeps alive and that no mine's account has. Its colony works fewer remotes for them. */
  spawnLoad?: number;
  /** For work that a colony can do without. The mission gets creeps only while this pays at the colony's prices. */
  account?: Account;
  /** Ticks until the next plan, in place of the type's period. */
  period?: number;
}

/** One running mission: one source, one colony's upgrading, one squad. */
export interface Mission<State = unknown> {
  /** The type's name and the target, as in "upgrading W7N3". */
  readonly id: string;
  readonly type: MissionType<State>;
  /** What the mission is for: a colony's room, a source, a squad. */
  readonly target: string;
  colony: Colony;
  /** The mission's creeps, including those that are still spawning. */
  creeps: Unit[];
  plan: MissionPlan<State> | undefined;
  plannedAt: number;
  /** The tick of the mission's next plan. */
  dueAt: number;
  /** The mission's place among all, which staggers their plans. */
  index: number;
  /** The player has paused the mission. */
  isPaused: boolean;
  /** Mean CPU a tick, including the moves of the mission's creeps. */
  cpu: number;
}

export type StallReason = 'blocked' | 'noPath' | 'noEffect' | 'noEnergy' | 'noBoosts' | 'noWork';

/** Declared as a method, so that missions with any state fit in one list. */
interface Posts<State> {
  post(state: State, mission: Mission<State>): Entry[];
}

interface Lasting {
  records: Records<Waiter>;
  /** The colony that the mission works for. Where there is none, any colony stands in, so that the mission can end. */
  homeOf(target: string): Colony | undefined;
  /** Called in place of `review` when the record's deadline has passed. */
  onOverdue?(target: string): void;
}

/** A kind of mission. To add one, write a file that exports it, and list it in `src/missions.ts`. */
export interface MissionType<State = unknown> {
  name: string;
  /** The roles of the mission's creeps. */
  roles: readonly string[];
  /** The missions of this type that should be running. By default there is one for each colony, or for each record. */
  list?(): [target: string, colony: Colony | undefined][];
  /** For a mission that has to outlive a global reset. It runs for as long as its record stands. */
  lasting?: Lasting;
  /** Ticks between plans. A mission also plans when its creeps or Memory change, and on `wakesOn` events. */
  period: number;
  wakesOn?: readonly ColonyEvent[];
  /** How soon the mission stops when the bucket is low. */
  rank: Rank | ((colony: Colony) => Rank);
  /** The mission's creeps are not sent home to heal: it decides itself when they are too badly hurt. */
  fights?: true;
  /** The mission spawns nothing while its colony is in lockdown. */
  worksOutside?: true;
  /** Whether the mission goes on while the player has paused its colony. */
  defends?(mission: Mission<State>): boolean;

  /** Before each plan that is due: keeps the mission's record, starts and ends missions, and gives seldom intents. */
  review?(mission: Mission<State>): void;
  /** Decides what to do and what to spawn. It changes nothing else. */
  plan?(mission: Mission<State>, previous: State | undefined): MissionPlan<State>;
  /** One tick of the whole mission, given those of its creeps that are ready for work. */
  run?(state: State, mission: Mission<State>, creeps: Unit[]): void;
  /** One tick of one creep. An error in it stops no other creep. */
  runCreep?(unit: Unit, state: State, mission: Mission<State>): void;
  /** What the creep is doing and why, in a few plain words. */
  explain?(unit: Unit, state: State, mission: Mission<State>): string;

  /** The mission's offers and requests, for each zone. */
  logistics?: Partial<Record<Zone, Posts<State>['post']>>;
  /** How well an idle creep suits the mission: lowest is best, Infinity is no. If unset, it takes no creep. */
  fit?(unit: Unit, mission: Mission<State>): number;
  /** Ticks for which one of the mission's creeps may achieve nothing, in place of the usual. */
  patience?(unit: Unit, mission: Mission<State>): number | undefined;
  /** Gives a stalled creep other work, and tells whether it could. Otherwise the creep is released. */
  onStall?(unit: Unit, reason: StallReason, state: State, mission: Mission<State>): boolean;
}

/** The mission plans again at its next chance. */
export function wake(mission: Mission): void {
  mission.dueAt = 0;
}

/** The usual `fit`: a mission takes a creep that it was about to spawn, and any just adopted for its role. */
export function fitByRole({ memory }: Unit, { type, plan }: Mission): number {
  if (memory.mission === undefined && memory.role === type.roles[0]) return 0;
  return plan?.spawns?.find(request => request?.role === memory.role)?.priority ?? Infinity;
}

/** A mission of the whole account that owns no creeps: it only reviews something every so many ticks. */
export function accountTask(name: string, period: number, review: () => void): MissionType<undefined> {
  return {
    name,
    roles: [],
    list: () => [['account', allColonies()[0]]],
    period,
    rank: 'routine',
    // Each task asks for itself which colonies the player has paused.
    defends: () => true,
    review,
  };
}
