// What a team of the rival's is told. Its creeps' names begin with the team's name.

export const GOALS = ['spawn', 'barrier', 'buildings', 'creeps', 'controller', 'sources', 'stores', 'stay'] as const;

export interface Tactic {
  /**
   * - `spawn`: break a way to the nearest spawn, and destroy it.
   * - `barrier`: batter the nearest barrier.
   * - `buildings`: destroy what has no rampart.
   * - `creeps`: hunt the workers.
   * - `controller`: reserve or attack it.
   * - `sources`: take a miner's place, or what it has mined.
   * - `stores`: spill what the fullest bare store holds.
   * - `stay`: stand where it is put.
   */
  goal: (typeof GOALS)[number];
  /** Four creeps move as a 2×2 block, which goes only for a spawn or a barrier. */
  isBlock?: boolean;
  /** The team keeps out of the fighters' reach, or leaves the room to heal. */
  stepsBack?: 'fromFighters' | 'whenHurt';
  /** After each few blows a block takes this many steps along the wall, and the next time it comes back. */
  sidesteps?: number;
  /** The team's HEAL parts are only for show. */
  neverHeals?: boolean;
  /** After this many ticks the team walks out, and ends its life there. */
  leavesAfter?: number;
  /** The types of building that it leaves alone. */
  spared?: string[];
}

/** By team: its tactic, and where and when it came. */
export type Orders = Record<string, Tactic & { room: string; since: number }>;
