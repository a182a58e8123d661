// What a replay page holds. The recorder writes it, and the page's script reads it.

/** An object as it is shown. A tile is y * 50 + x. */
export interface Thing {
  type: string;
  room: string;
  tile: number;
  owner?: string;
  name?: string;
  hits?: number;
  hitsMax?: number;
  /** Its body, level, sign or what it is a site for. */
  about?: string;
  holds?: string;
  /** What it did in this tick, and to which tile. */
  did?: string;
  aim?: number;
  /** What its owner's Memory says of it. */
  job?: string;
  /** The tick of its death of age. */
  dies?: number;
}

/** What changed in one tick, by id. Null is a thing or a field that is gone. */
export type Frame = Record<string, { [Field in keyof Thing]?: Thing[Field] | null } | null>;

/** A chunk begins with a frame of everything, so the page unpacks only the one that it shows. */
export const CHUNK_TICKS = 200;

export interface Happening {
  tick: number;
  room: string;
  kind: 'level' | 'raid' | 'death' | 'loss' | 'error' | 'log';
  text: string;
}

/** One overlay in one room, from a tick until the next of its name. The marks are packed lines of RoomVisual JSON. */
export interface Sketch {
  name: string;
  room: string;
  tick: number;
  marks: string;
}

export interface Plot {
  title: string;
  lines: Record<string, (number | null)[]>;
}

export interface Reel {
  title: string;
  /** Ticks count from 0, which is the world before the first was played. */
  lastTick: number;
  players: string[];
  terrain: Record<string, string>;
  /** Each is a list of frames, as JSON, gzipped, in base64. */
  chunks: string[];
  happenings: Happening[];
  sketches: Sketch[];
  /** The ticks at which the plots have their points. */
  sampled: number[];
  plots: Plot[];
}
