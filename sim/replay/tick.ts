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
}

/** An object as it is after the tick, or as it last was. */
export const objectIn = ({ now, before }: Pick<Tick, 'now' | 'before'>, id: string | null): ReplayObject | undefined =>
  id === null ? undefined : (now.get(id) ?? before.get(id));

/** A dismantler has more WORK than any miner, and no CARRY. */
export const isArmed = ({ body = '' }: ReplayObject): boolean =>
  /attack|heal/.test(body) || (/\d\d work/.test(body) && !body.includes('carry'));

/** A creep may move in the tick of its death, and its tombstone tells where to. */
export function atTombstone(creep: ReplayObject, objects: Snapshot): ReplayObject {
  if (creep.type !== 'creep') return creep;
  for (const { type, name, owner, room, tile } of objects.values())
    if (type === 'tombstone' && name === creep.name && owner === creep.owner && room === creep.room)
      return { ...creep, tile };
  return creep;
}
