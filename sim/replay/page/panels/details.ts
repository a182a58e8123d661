// The facts of the selection, and of the room.
import type { ReplayObject } from '../../replay';
import { count, isCreep, kindOf, placeOf, readAmounts, ticksOf } from '../../words';
import { describeAct } from '../data/phrases';
import { factsOf, type Scene, type Selection, whereIs } from '../data/scene';
import { byId, element, fill } from './dom';

/** A row with no text is not shown. */
type Rows = Record<string, string | undefined>;

/** What `until` is the end of, by type. */
const ENDS: Record<string, string | undefined> = {
  creep: 'Life',
  powerCreep: 'Life',
  nuke: 'Lands in',
  controller: 'Safe mode',
};

function whatOf(object: ReplayObject): string {
  const what = [kindOf(object), object.name].join(' ').trim();
  if (object.isPublic) return `${what}, public`;
  return what;
}

function ownerOf({ type, owner, reserver }: ReplayObject): string | undefined {
  if (type === 'controller' && !reserver) return owner ?? 'nobody';
  return owner;
}

function progressOf({ type, progress, progressTotal }: ReplayObject): string | undefined {
  if (!progress) return undefined;
  if (!progressTotal || type === 'controller') return count(progress);
  return `${count(progress)} of ${count(progressTotal)}`;
}

function factsOfObject(object: ReplayObject, tick: number): Rows {
  const { type, room, hits, hitsMax, level, reserver, until = 0 } = object;
  const ticksLeft = Math.max(0, until - tick);
  const holds = readAmounts(object.contents).map(([resource, amount]) => `${count(amount)} ${resource}`);
  const rows: Rows = { Owner: ownerOf(object) };
  if (reserver) rows.Reserved = `by ${reserver}, for ${ticksOf(ticksLeft)}`;
  rows.Where = `${room} ${placeOf(object)}`;
  if (level) rows.Level = String(level);
  rows.Progress = progressOf(object);
  rows.Signed = object.sign;
  rows.Body = object.body;
  rows.Holds = holds.join(', ');
  if (hits !== undefined) rows.Hits = `${count(hits)} of ${count(hitsMax ?? hits)}`;
  if (!reserver && ticksLeft > 0) rows[ENDS[type] ?? 'Ends in'] = ticksOf(ticksLeft);
  return rows;
}

function doingOf({ id, story }: Selection, object: ReplayObject, { acts, cast }: Scene): string {
  const own = acts.filter(([, actor]) => actor === id).map(act => describeAct(act, cast, id));
  if (!isCreep(object)) {
    if (object.spawning) own.push(`spawns ${object.spawning}`);
    return own.join('; ');
  }
  if (object.spawning) own.push('is being spawned');
  if (own.length > 0) return own.join('; ');
  if (story.standing <= 0) return 'walks';
  if (story.hasStoodLonger) return `has stood still for at least ${ticksOf(story.standing)}`;
  return `has stood still for ${ticksOf(story.standing)}`;
}

function rowsOfSelection(selection: Selection, scene: Scene): Rows {
  const { id, object, fate, story } = selection;
  const { tick, cast } = scene;
  const shown = whereIs(scene);
  if (!shown) return { What: (fate?.last ?? cast.get(id))?.name, Now: 'It is not there at this tick' };
  const rows: Rows = { What: whatOf(shown) };
  if (!object && fate) rows.End = `It ${fate.text}, at tick ${count(fate.tick)}`;
  rows.Mission = shown.mission;
  rows.Why = shown.reason;
  if (object) {
    rows.Doing = doingOf(selection, object, scene);
    const { next } = story;
    if (next) rows.Next = `${describeAct(next.act, cast, id)}, in ${ticksOf(next.tick - tick)}`;
  }
  rows.Says = shown.says;
  Object.assign(rows, factsOfObject(shown, tick));
  if (!object) delete rows.Life;
  if (!object && shown.hits !== 0) delete rows.Hits;
  rows.Memory = shown.memory;
  return rows;
}

function rowsOf(scene: Scene): Rows {
  const { selection, room } = scene;
  const rows = selection ? rowsOfSelection(selection, scene) : {};
  if (whereIs(scene)?.room === room) return rows;
  return { Room: [room, ...factsOf(scene, room)].join('; '), ...rows };
}

export function showDetails(scene: Scene): void {
  const cells: HTMLElement[] = [];
  for (const [name, text] of Object.entries(rowsOf(scene))) {
    if (text) cells.push(element('dt', {}, name), element('dd', {}, text));
  }
  fill(byId('details'), cells);
}
