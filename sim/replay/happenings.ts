// The moments worth jumping to, read from one tick's changes.
import type { Happening, Thing } from './reel';

type Things = ReadonlyMap<string, Thing>;

/** These come and go all the time. */
const FLEETING = ['constructionSite', 'tombstone', 'ruin', 'energy'];

/** A dismantler has more WORK than any miner, and no CARRY. */
const isWarlike = ({ about = '' }: Thing): boolean =>
  /attack|heal/.test(about) || (/\d\d work/.test(about) && !about.includes('carry'));

const isDeadly = (thing: Thing, victim: string): boolean =>
  thing.type === 'nuke' ||
  (thing.owner !== victim && (thing.type === 'tower' || (thing.type === 'creep' && isWarlike(thing))));

const levelOf = (thing: Thing | undefined): string | undefined => /^level (\d)/.exec(thing?.about ?? '')?.[1];

/** `players` are those whose view it is. */
export function happeningsBetween(before: Things, now: Things, players: readonly string[], tick: number): Happening[] {
  const happenings: Happening[] = [];
  const note = (kind: Happening['kind'], room: string, text: string): number =>
    happenings.push({ tick, kind, room, text });
  const raidersIn = (things: Things, room: string, victim: string): Thing[] =>
    [...things.values()].filter(
      thing => thing.room === room && thing.type === 'creep' && thing.owner !== victim && isWarlike(thing),
    );
  const raided = new Set<string>();

  for (const [id, thing] of now) {
    const { type, room, owner = '' } = thing;
    const last = before.get(id);
    if (last === thing) continue;
    if (type === 'nuke' && !last) note('raid', room, 'A nuke is on its way');
    if (type === 'controller' && owner && last && levelOf(last) !== levelOf(thing))
      note('level', room, `${owner} is at level ${levelOf(thing)}`);
    if (type !== 'creep' || last?.room === room || !isWarlike(thing) || owner === 'Source Keeper' || raided.has(room))
      continue;
    const others = [...now.values()].filter(other => other.room === room);
    if (others.some(other => other.type === 'controller' && other.owner === owner)) continue;
    const victim = others.find(other => other.owner !== owner && players.includes(other.owner ?? ''))?.owner;
    if (victim && raidersIn(before, room, victim).length === 0) note('raid', room, `${owner} comes armed`);
    raided.add(room);
  }
  for (const [id, { type, room, owner = '', name, dies = Infinity }] of before) {
    if (type === 'nuke' && !now.has(id)) note('loss', room, 'The nuke lands');
    if (now.has(id) || !players.includes(owner) || FLEETING.includes(type)) continue;
    if (type !== 'creep') note('loss', room, `${owner} loses a ${type}`);
    else if (
      dies > tick + 1 &&
      [...before.values(), ...now.values()].some(other => other.room === room && isDeadly(other, owner))
    )
      note('death', room, `${name} is killed`);
  }
  return happenings;
}
