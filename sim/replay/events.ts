// Finds the events that the replay page lists, by comparing two ticks.
import type { ReplayEvent, ReplayObject } from './replay';

type Snapshot = ReadonlyMap<string, ReplayObject>;

/** Objects of these types disappear all the time, so that is not reported as a loss. */
const SHORT_LIVED = ['constructionSite', 'tombstone', 'ruin', 'energy'];

/** A dismantler has more WORK than any miner, and no CARRY. */
const isArmed = ({ description = '' }: ReplayObject): boolean =>
  /attack|heal/.test(description) || (/\d\d work/.test(description) && !description.includes('carry'));

const canKill = (object: ReplayObject, victim: string): boolean =>
  object.type === 'nuke' ||
  (object.owner !== victim && (object.type === 'tower' || (object.type === 'creep' && isArmed(object))));

const levelOf = (object: ReplayObject | undefined): string | undefined =>
  /^level (\d)/.exec(object?.description ?? '')?.[1];

/** The events of one tick. Raids and losses are reported only for `players`. */
export function eventsBetween(
  before: Snapshot,
  now: Snapshot,
  players: readonly string[],
  tick: number,
): ReplayEvent[] {
  const events: ReplayEvent[] = [];
  const note = (kind: ReplayEvent['kind'], room: string, text: string): number =>
    events.push({ tick, kind, room, text });
  const raidersIn = (objects: Snapshot, room: string, victim: string): ReplayObject[] =>
    [...objects.values()].filter(
      object => object.room === room && object.type === 'creep' && object.owner !== victim && isArmed(object),
    );
  const raided = new Set<string>();

  for (const [id, object] of now) {
    const { type, room, owner = '' } = object;
    const last = before.get(id);
    if (last === object) continue;
    if (type === 'nuke' && !last) note('raid', room, 'A nuke is on its way');
    if (type === 'controller' && owner && last && levelOf(last) !== levelOf(object))
      note('level', room, `${owner} is at level ${levelOf(object)}`);
    if (type !== 'creep' || last?.room === room || !isArmed(object) || owner === 'Source Keeper' || raided.has(room))
      continue;
    const others = [...now.values()].filter(other => other.room === room);
    if (others.some(other => other.type === 'controller' && other.owner === owner)) continue;
    const victim = others.find(other => other.owner !== owner && players.includes(other.owner ?? ''))?.owner;
    if (victim && raidersIn(before, room, victim).length === 0) note('raid', room, `${owner} comes armed`);
    raided.add(room);
  }
  for (const [id, { type, room, owner = '', name, deathTick = Infinity }] of before) {
    if (type === 'nuke' && !now.has(id)) note('loss', room, 'The nuke lands');
    if (now.has(id) || !players.includes(owner) || SHORT_LIVED.includes(type)) continue;
    if (type !== 'creep') note('loss', room, `${owner} loses a ${type}`);
    else if (
      deathTick > tick + 1 &&
      [...before.values(), ...now.values()].some(other => other.room === room && canKill(other, owner))
    )
      note('death', room, `${name} is killed`);
  }
  return events;
}
