// What disturbances and rules share in one game.
import '../util/game-constants';
import type { Player } from '../world/player';
import type { World } from '../world/world';

export const FAULT_KINDS = [
  'error',
  'standing',
  'pacing',
  'crossing',
  'spawnsUnfilled',
  'towerUnfilled',
  'notUpgrading',
  'notBuilding',
  'notMining',
  'labsIdle',
  'clogged',
  'lying',
  'churn',
  'demolished',
  'colonyLost',
  'goodsDropped',
  'badDeal',
  'doneTwice',
  'output',
] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** What a rule has seen. */
export interface Finding {
  kind: FaultKind;
  room: string;
  text: string;
  /** Tells faults of one kind apart, such as the first line of an error. */
  detail?: string;
  /** The id of the object that it is about. */
  subject?: string;
}

export interface Scene {
  world: World;
  player: Player;
  /** The player's colonies at the start, and all rooms of the map. */
  homes: string[];
  rooms: string[];
  /** The faults that the player has asked for, or that no bot could avoid in this game. */
  excused: Set<FaultKind>;
  /** What the player has ordered that cannot be undone. */
  ordered: { nukes: number; sent: number };
  /** The ticks that were ended on purpose. */
  cutTicks: Set<number>;
}

export function excuse({ excused }: Pick<Scene, 'excused'>, ...kinds: FaultKind[]): void {
  for (const kind of kinds) excused.add(kind);
}

/** In credits. A market's history shows these, if it has one. */
export const usualPriceOf = (resource: string): number => (resource === RESOURCE_ENERGY ? 2 : 20);
