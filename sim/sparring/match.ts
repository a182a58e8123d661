// A match is one trick that a rival plays on a finished base, and the rule that says whether the bot withstood it.
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import type { World } from '../world/world';

export interface Arena {
  world: World;
  player: Player;
  /** The bot's base, built for the match's RCL, with no safe mode on or left. */
  room: Room;
  /** Tells the user what is being done to the bot. */
  say: (line: string) => void;
}

export interface Verdict {
  hasHeld: boolean;
  /** The attacker has gained nothing, but is still alive. Only a match that says why allows that. */
  isOutlasted?: boolean;
  /** The figures that the verdict goes by, in a few words. */
  figures: string;
}

export interface Match {
  description: string;
  rcl: number;
  gcl?: number;
  /** The most ticks that `play` takes. */
  ticks: number;
  /** Sets the trick up from the terrain and the base as it finds them, and plays it out. */
  play(arena: Arena): Promise<Verdict>;
}
