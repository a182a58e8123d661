// What a replay page holds. The recorder writes it, and the page's script reads it.

/** An object as it is shown. Every field is a plain value, so that a change is quick to find. A tile is y * 50 + x. */
export interface ReplayObject {
  type: string;
  room: string;
  tile: number;
  owner?: string;
  /** A creep's or a spawn's name. */
  name?: string;
  /** The type of a pile's resource, a mineral, a deposit, a ruin or a construction site. */
  subtype?: string;
  hits?: number;
  hitsMax?: number;
  /** The body and the contents are lists of amounts. */
  body?: string;
  contents?: string;
  capacity?: number;
  level?: number;
  progress?: number;
  progressTotal?: number;
  reserver?: string;
  sign?: string;
  says?: string;
  isPublic?: true;
  /** The name of the creep that is being spawned, on both the spawn and the creep. */
  spawning?: string;
  /** The tick at which a creep dies of age, a nuke lands, or a reservation or safe mode ends. */
  until?: number;
  /** A creep's mission and what it is doing, in its bot's words. Where the bot gives none, there is its Memory. */
  mission?: string;
  reason?: string;
  memory?: string;
}

export type Snapshot = ReadonlyMap<string, ReplayObject>;

/** Null means that the field is gone. */
export type Changes = { [Field in keyof ReplayObject]?: ReplayObject[Field] | null };

/** What one object did in a tick. Most verbs are the game's own methods. The amount is 0 if it is not known. */
export type Act = [verb: string, actor: string, target: string | null, amount: number, resource?: string];

export const ATTACKS = ['attack', 'rangedAttack', 'rangedMassAttack', 'dismantle', 'hitBack', 'nuke'];
export const HEALS = ['heal', 'rangedHeal'];

export interface Frame {
  /** By object id. Null means that the object is gone. */
  changes: Record<string, Changes | null>;
  acts: Act[];
}

/** Ticks in a chunk. The page unpacks only the chunks near the tick that it shows. */
export const CHUNK_TICKS = 200;

export interface Chunk {
  /** The objects before the first frame. */
  start: Record<string, ReplayObject>;
  frames: Frame[];
}

/** A chunk as JSON, gzipped, in base64, with the ticks of its first and last frames. */
export interface PackedChunk {
  from: number;
  to: number;
  text: string;
}

/** A line of a console. `news` is about the connection. */
export interface ConsoleLine {
  kind: 'log' | 'error' | 'order' | 'answer' | 'news';
  text: string;
}

export const EVENT_KINDS = ['level', 'raid', 'death', 'loss', 'waste', 'error', 'order', 'log'] as const;

export interface ReplayEvent {
  tick: number;
  /** For what lasts: its last tick so far, and the tick that shows it best. */
  to?: number;
  best?: number;
  room: string;
  kind: (typeof EVENT_KINDS)[number];
  text: string;
  /** The id of the object that it is about. */
  subject?: string;
}

export const keyOfEvent = ({ tick, kind, subject, text }: ReplayEvent): string =>
  [tick, kind, subject, kind === 'waste' ? '' : text].join(' ');

/** How a creep or a structure ended, and what it was in its last tick. */
export interface Fate {
  tick: number;
  text: string;
  last: ReplayObject;
}

/** A stretch of time in which a room was fought in, was mined by a player who does not own it, or shows a nuke's blast. */
export interface Span {
  kind: 'fight' | 'remote' | 'blast';
  room: string;
  tile?: number;
  owner?: string;
  from: number;
  to: number;
}

/** One drawing of an overlay, shown from `tick` until the next. It is packed RoomVisual JSON, one shape a line. */
export interface Drawing {
  tick: number;
  visuals: string;
}

/** The overlay of what a bot draws without a request. */
export const OWN_VISUALS = 'as drawn';

export interface Overlay {
  name: string;
  description: string;
  /** Why a drawing may have nothing in it. */
  whenEmpty: string;
  /** The ticks on which it was drawn. A drawing that is the same as the last is not kept again. */
  drawnAt: number[];
  rooms: Record<string, Drawing[] | undefined>;
}

/** Each line has a value for each tick, from the replay's first. A note holds until the next. */
export interface Plot {
  title: string;
  lines: [label: string, values: number[]][];
  notes: [tick: number, text: string][];
}

/** What is too large to be stored as it is. */
export interface Index {
  fates: Record<string, Fate | undefined>;
  plots: Plot[];
}

export interface Replay {
  title: string;
  /** A played game counts from 0, which is the world before its first tick. A live one has the server's ticks. */
  firstTick: number;
  lastTick: number;
  isLive?: true;
  players: string[];
  /** Each room is recorded from the first tick on which a player had anything in it. */
  rooms: Record<string, { terrain: string; firstTick: number } | undefined>;
  chunks: PackedChunk[];
  /** Packed as a chunk is. */
  index: string;
  events: ReplayEvent[];
  spans: Span[];
  overlays: Overlay[];
  /** What the page shows first, unless its address says otherwise. */
  start?: { tick: number; room: string; selected: string };
}

/** What a live page is sent in each tick. */
export interface News {
  /** The recording, from tick `since` on. It replaces all that the page has of those ticks. */
  replay: Replay;
  since: number;
  /** The console's new lines, and the number of the line after them. */
  lines: ConsoleLine[];
  nextLine: number;
}
