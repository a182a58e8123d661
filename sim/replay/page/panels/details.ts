// The selection's facts and story, and the tick's fight.
import { ATTACKS, HEALS, type ReplayObject } from '../../replay';
import { objectIn } from '../../tick';
import { count, isCreep, kindOf, placeOf, readAmounts, ticksOf } from '../../words';
import { factsOf, type Scene, type Selection, whereIs } from '../data/scene';
import { type Deed, describeAct } from '../data/story';
import type { Visit } from '../data/view';
import { byId, element, fill, listButton } from './dom';

type Rows = Record<string, string | false | 0 | undefined>;

const MOST_DEEDS = 30;

/** What `until` is the end of, by type. */
const ENDS: Record<string, string | undefined> = {
  creep: 'Life',
  powerCreep: 'Life',
  nuke: 'Lands in',
  controller: 'Safe mode',
};

function factsOfObject(object: ReplayObject, tick: number): Rows {
  const {
    type,
    name,
    owner,
    room,
    hits,
    hitsMax = hits ?? 0,
    level,
    progress,
    progressTotal,
    reserver,
    until = 0,
  } = object;
  const left = until > tick && ticksOf(until - tick);
  return {
    What: [kindOf(object), name].join(' ').trim() + (object.isPublic ? ', public' : ''),
    Owner: owner ?? (type === 'controller' && !reserver && 'nobody'),
    Reserved: reserver && `by ${reserver}, for ${left || '0 ticks'}`,
    Where: `${room} ${placeOf(object)}`,
    Level: level && String(level),
    Progress:
      progress && count(progress) + (progressTotal && type !== 'controller' ? ` of ${count(progressTotal)}` : ''),
    Signed: object.sign,
    Body: object.body,
    Holds: readAmounts(object.contents)
      .map(([resource, amount]) => `${count(amount)} ${resource}`)
      .join(', '),
    Hits: hits && `${count(hits)} of ${count(hitsMax)}`,
    [ENDS[type] ?? 'Ends in']: !reserver && left,
  };
}

function doingOf({ id, story }: Selection, object: ReplayObject, { acts, cast }: Scene): string | undefined {
  const own = acts.flatMap(act => (act[1] === id ? describeAct(act, cast, id) : []));
  if (object.spawning) own.push(isCreep(object) ? 'is being spawned' : `spawns ${object.spawning}`);
  if (own.length > 0 || !isCreep(object)) return own.join('; ');
  return story.standing > 0
    ? `has stood still for ${story.hasStoodLonger ? 'at least ' : ''}${ticksOf(story.standing)}`
    : 'walks';
}

function rowsOf(selection: Selection, scene: Scene): Rows {
  const { id, object, fate, story } = selection;
  const { tick, cast } = scene;
  const shown = whereIs(scene);
  if (!shown) return { What: (fate?.last ?? cast.get(id))?.name, Now: 'It is not there at this tick' };
  const { What, ...facts } = factsOfObject(shown, tick);
  const { next } = story;
  return {
    What,
    End: !object && fate && `It ${fate.text}, at tick ${count(fate.tick)}`,
    Mission: shown.mission,
    Why: shown.reason,
    Doing: object && doingOf(selection, object, scene),
    Next: object && next && `${describeAct(next.act, cast, id)}, in ${ticksOf(next.from - tick)}`,
    Says: shown.says,
    ...facts,
    ...(!object && { Life: false }),
    Memory: shown.memory,
  };
}

const timeOf = ({ from, to }: Deed): string => (from === to ? count(from) : `${count(from)}–${count(to)}`);

export function showDetails(scene: Scene, visit: Visit): void {
  const { selection, room, cast, acts } = scene;
  const rows = selection ? rowsOf(selection, scene) : { Room: [room, ...factsOf(scene, room)].join('; ') };
  fill(
    byId('details'),
    Object.entries(rows).flatMap(([name, value]) => (value ? [element('dt', {}, name), element('dd', {}, value)] : [])),
  );

  const deeds = (selection?.story.deeds.slice(0, MOST_DEEDS) ?? []).map(deed =>
    listButton(`${timeOf(deed)}  ${describeAct(deed.act, cast, selection?.id)}`, () => visit({ tick: deed.from })),
  );
  const none = selection
    ? 'It has done nothing lately.'
    : 'Select a creep or a structure, to see what it took, gave and did.';
  fill(byId('story'), deeds.length > 0 ? deeds : [element('li', {}, none)]);

  const blows = acts.flatMap(act => {
    const [verb, actor] = act;
    const isBlow = [...ATTACKS, ...HEALS].includes(verb) && objectIn(scene, actor)?.room === room;
    return isBlow
      ? listButton(describeAct(act, cast), () => visit({ selected: actor }), HEALS.includes(verb) ? 'level' : 'death')
      : [];
  });
  fill(byId('fight'), blows.length > 0 ? blows : [element('li', {}, `Nobody hits or heals in ${room} at this tick.`)]);
}
