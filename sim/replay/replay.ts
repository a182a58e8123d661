// What a replay page holds. The recorder writes it, and the page's script reads it.

/** An object as it is shown. A tile is y * 50 + x. */
export interface ReplayObject {
  type: string;
  room: string;
  tile: number;
  owner?: string;
  name?: string;
  hits?: number;
  hitsMax?: number;
  /** A creep's body, a controller's level and sign, or the type and progress of a construction site. */
  description?: string;
  contents?: string;
  /** What the object did in this tick. `targetTile` is the tile that it acted on. */
  action?: string;
  targetTile?: number;
  /** A creep's role and mission, from its owner's Memory. */
  job?: string;
  /** The tick at which a creep will die of old age. */
  deathTick?: number;
}

/** What changed in one tick, by object id. Null means that the object or the field is gone. */
export type Frame = Record<string, { [Field in keyof ReplayObject]?: ReplayObject[Field] | null } | null>;

/** Ticks in a chunk. A chunk's first frame holds every object, so the page unpacks only the chunk that it shows. */
export const CHUNK_TICKS = 200;

export interface ReplayEvent {
  tick: number;
  room: string;
  kind: 'level' | 'raid' | 'death' | 'loss' | 'error' | 'log';
  text: string;
}

/**
 * One drawing of an overlay in a room, shown from `tick` until the next drawing with the same name. `visuals` is packed
 * RoomVisual JSON, one shape a line.
 */
export interface Overlay {
  name: string;
  room: string;
  tick: number;
  visuals: string;
}

export interface Plot {
  title: string;
  lines: Record<string, (number | null)[]>;
}

export interface Replay {
  title: string;
  /** Ticks count from 0, which is the world before the first was played. */
  lastTick: number;
  players: string[];
  terrain: Record<string, string>;
  /** Each chunk is a list of frames, as JSON, gzipped, in base64. */
  chunks: string[];
  events: ReplayEvent[];
  overlays: Overlay[];
  /** The ticks at which the plots have their points. */
  sampled: number[];
  plots: Plot[];
}
