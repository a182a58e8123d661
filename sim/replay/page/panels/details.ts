// The selection's facts and story, and the tick's fight.
import { type Act, ATTACKS, HEALS, type ReplayObject } from '../../replay';
import { objectIn } from '../../tick';
import { count, isCreep, kindOf, placeOf, readAmounts, ticksOf } from '../../words';
import { factsOf, type Scene, type Selection, whereIs } from '../data/scene';
import { type Deed, describeAct } from '../data/story';
import type { Visit } from '../data/view';
import { byId, element, fill, listButton } from './dom';

/** A row with no text is not shown. */
type Rows = Record<string, string | undefined>;

const MOST_DEEDS = 30;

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
  if (hits) rows.Hits = `${count(hits)} of ${count(hitsMax ?? hits)}`;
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
    if (next) rows.Next = `${describeAct(next.act, cast, id)}, in ${ticksOf(next.from - tick)}`;
  }
  rows.Says = shown.says;
  Object.assign(rows, factsOfObject(shown, tick));
  if (!object) delete rows.Life;
  rows.Memory = shown.memory;
  return rows;
}

function rowsOf(scene: Scene): Rows {
  const { selection, room } = scene;
  if (selection) return rowsOfSelection(selection, scene);
  return { Room: [room, ...factsOf(scene, room)].join('; ') };
}

function showFacts(scene: Scene): void {
  const cells: HTMLElement[] = [];
  for (const [name, text] of Object.entries(rowsOf(scene))) {
    if (text) cells.push(element('dt', {}, name), element('dd', {}, text));
  }
  fill(byId('details'), cells);
}

function timeOf({ from, to }: Deed): string {
  if (from === to) return count(from);
  return `${count(from)}–${count(to)}`;
}

function storyLines({ selection, cast }: Scene, visit: Visit): HTMLElement[] {
  if (!selection) return [element('li', {}, 'Select a creep or a structure, to see what it took, gave and did.')];
  const deeds = selection.story.deeds.slice(0, MOST_DEEDS);
  if (deeds.length === 0) return [element('li', {}, 'It has done nothing lately.')];
  return deeds.map(deed =>
    listButton(`${timeOf(deed)}  ${describeAct(deed.act, cast, selection.id)}`, () => visit({ tick: deed.from })),
  );
}

const isBlow = ([verb]: Act): boolean => ATTACKS.includes(verb) || HEALS.includes(verb);

function fightLines(scene: Scene, visit: Visit): HTMLElement[] {
  const { room, cast, acts } = scene;
  const blows = acts.filter(isBlow).filter(([, actor]) => objectIn(scene, actor)?.room === room);
  if (blows.length === 0) return [element('li', {}, `Nobody hits or heals in ${room} at this tick.`)];
  return blows.map(act => {
    const [verb, actor] = act;
    // The lines borrow the colours of two kinds of event.
    const className = HEALS.includes(verb) ? 'level' : 'death';
    return listButton(describeAct(act, cast), () => visit({ selected: actor }), className);
  });
}

export function showDetails(scene: Scene, visit: Visit): void {
  showFacts(scene);
  fill(byId('story'), storyLines(scene, visit));
  fill(byId('fight'), fightLines(scene, visit));
}
