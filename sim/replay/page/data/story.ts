// The selected object's story: what it has done, what it does next, and where it goes.
import { tileOf } from '../../../geometry/terrain';
import type { Act, ReplayObject } from '../../replay';
import type { Step } from './playback';

export type Place = Pick<ReplayObject, 'room' | 'tile'>;

export interface Story {
  /** Up to the tick that is shown. */
  past: Step[];
  next?: { tick: number; act: Act };
  /** The trip that it is on: back to where it last did something, and on to where it next does. */
  behind: Place[];
  ahead: Place[];
  /** The place that the bot's own words name. */
  named?: Place;
  /** The ticks for which it has not moved, and whether that is only as far back as the steps go. */
  standing: number;
  hasStoodLonger: boolean;
}

/** Of the way, this many ticks are shown at least. It is about the way across a room. */
const WAY_TICKS = 40;

function placeNamedIn(reason = ''): Place | undefined {
  const [, room, x, y] = /([WE]\d+[NS]\d+) (\d+),(\d+)/.exec(reason) ?? [];
  if (!room) return undefined;
  return { room, tile: tileOf({ x: Number(x), y: Number(y) }) };
}

/** The object's own first act in these steps. */
function firstAct(id: string, steps: readonly Step[]): Story['next'] {
  for (const { tick, acts } of steps) {
    const act = acts.find(([, actor]) => actor === id);
    if (act) return { tick, act };
  }
  return undefined;
}

/** The places of the steps, up to the first act on another tile than the one where they begin. */
function wayOf(steps: readonly Step[]): Place[] {
  const end = steps.findIndex(({ acts, object }) => acts.length > 0 && object?.tile !== steps[0].object?.tile);
  const length = end < 0 ? steps.length : Math.max(WAY_TICKS, end + 1);
  return steps
    .slice(0, length)
    .map(step => step.object)
    .filter(object => object !== undefined);
}

export function storyOf(id: string, steps: readonly Step[], tick: number): Story {
  const at = Math.max(
    0,
    steps.findLastIndex(step => step.tick <= tick),
  );
  const past = steps.slice(0, at + 1);
  const { object } = steps[at];
  const moved = past.findLastIndex(step => step.object?.tile !== object?.tile || step.object?.room !== object?.room);
  return {
    past,
    next: firstAct(id, steps.slice(at + 1)),
    behind: wayOf(past.toReversed()),
    ahead: wayOf(steps.slice(at)),
    named: placeNamedIn(object?.reason),
    standing: at - 1 - moved,
    hasStoodLonger: moved < 0 && steps[0].tick > 0,
  };
}
