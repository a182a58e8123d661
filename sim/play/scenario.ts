import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import type { World, WorldOptions } from '../world/world';

export interface ScenarioContext {
  world: World;
  player: Player;
  room: Room;
  modules: Modules;
  /** The file that the replay goes to. */
  replay: string;
  /** Tells the user what is being done to the bot. */
  say: (line: string) => void;
}

export interface ScenarioWorld {
  world: World;
  /** Where the bot starts, unless it is told otherwise. */
  home: string;
}

export interface Scenario {
  description: string;
  ticks: number;
  gcl?: number;
  /** Opens the scenario's world. The default is the stock world. */
  open?(options: WorldOptions): Promise<ScenarioWorld>;
  /** The scenario's script. It is stopped when the ticks are used up. If it ends sooner, the world plays on. */
  run?(context: ScenarioContext): Promise<void>;
}
