// All that the selection has done, where, and each new reason that its bot has given.
import type { Act } from '../../replay';
import { count, wordingOf } from '../../words';
import { describeAct } from '../data/phrases';
import type { Step } from '../data/playback';
import type { Scene, Selection } from '../data/scene';
import type { Visit } from '../data/view';
import { byId, element, fill, listButton } from './dom';

/** The same act, tick after tick, with its amounts added up; or something else that began. */
interface Deed {
  from: number;
  to: number;
  room: string;
  what: Act | string;
}

/** A repeated act is one deed if its pauses are no longer, as when a miner waits for a cooldown. */
const PAUSE_TICKS = 6;

function newsIn({ object }: Step, last: Step | undefined): string[] {
  if (!object) return [];
  const news: string[] = [];
  if (last?.object && last.object.room !== object.room) news.push(`comes from ${last.object.room}`);
  const isNewReason = wordingOf(object.reason) !== wordingOf(last?.object?.reason);
  if (object.reason && isNewReason) news.push(`is ${object.reason}`);
  return news;
}

/** The latest first. */
function deedsIn(steps: readonly Step[]): Deed[] {
  const deeds: Deed[] = [];
  const latest = new Map<string, Deed & { what: Act }>();
  let room = '';
  steps.forEach((step, index) => {
    const { tick, object, acts } = step;
    room = object?.room ?? room;
    for (const act of acts) {
      const key = act.with(3, 0).join();
      const deed = latest.get(key);
      if (deed && tick - deed.to <= PAUSE_TICKS) {
        deed.to = tick;
        deed.what[3] += act[3];
        continue;
      }
      const begun = { from: tick, to: tick, room, what: [...act] as Act };
      deeds.push(begun);
      latest.set(key, begun);
    }
    for (const what of newsIn(step, steps[index - 1])) deeds.push({ from: tick, to: tick, room, what });
  });
  return deeds.reverse().sort((a, b) => b.to - a.to);
}

function timeOf({ from, to }: Deed): string {
  if (from === to) return count(from);
  return `${count(from)}–${count(to)}`;
}

function linesOf({ id, story }: Selection, { cast, replay }: Scene, visit: Visit): HTMLElement[] {
  const lines = deedsIn(story.past).map(deed => {
    const { from, room, what } = deed;
    const isAct = typeof what !== 'string';
    const text = isAct ? describeAct(what, cast, id) : what;
    return listButton(`${timeOf(deed)}  ${room}  ${text}`, () => visit({ tick: from, room }), isAct ? '' : 'hint');
  });
  const [{ tick, object }] = story.past;
  const beganEarlier = object !== undefined && tick > replay.firstTick;
  if (beganEarlier)
    lines.push(listButton(`Go to what it did before tick ${count(tick)}`, () => visit({ tick: tick - 1 })));
  if (lines.length === 0) return [element('li', {}, 'It has done nothing yet.')];
  return lines;
}

export function showStory(scene: Scene, visit: Visit): void {
  const { selection } = scene;
  const hint = element('li', {}, 'Select a creep or a structure, to see what it took, gave and did.');
  fill(byId('story'), selection ? linesOf(selection, scene, visit) : [hint]);
}
