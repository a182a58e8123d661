import type { Act, ReplayObject, Snapshot } from './replay';

/** One recorded tick, as those who look for events get it. */
export interface Tick {
  tick: number;
  players: readonly string[];
  before: Snapshot;
  now: Snapshot;
  /** The objects that are new or have changed, and those that are gone, by id. */
  changed: Snapshot;
  gone: Snapshot;
  acts: readonly Act[];
  /** A live server has skipped ticks since the last one, so what happened in them is not known. */
  isAfterGap?: boolean;
}

/** An object as it is after the tick, or as it last was. */
export function objectIn({ now, before }: Pick<Tick, 'now' | 'before'>, id: string | null): ReplayObject | undefined {
  if (id === null) return undefined;
  return now.get(id) ?? before.get(id);
}

export function isArmed({ body = '' }: ReplayObject): boolean {
  if (/attack|heal/.test(body)) return true;
  // A dismantler has more WORK than any miner, and no CARRY.
  return /\d\d work/.test(body) && !body.includes('carry');
}

/** A creep may move in the tick of its death, and its tombstone tells where to. */
export function atTombstone(creep: ReplayObject, objects: Snapshot): ReplayObject {
  if (creep.type !== 'creep') return creep;
  for (const { type, name, owner, room, tile } of objects.values()) {
    if (type !== 'tombstone' || room !== creep.room) continue;
    if (name === creep.name && owner === creep.owner) return { ...creep, tile };
  }
  return creep;
}
