// The selected object's story: what it has done, what it does next, and where it goes.
import { tileOf } from '../../../geometry/terrain';
import type { Act, ReplayObject } from '../../replay';
import { count, titleOf } from '../../words';
import type { Step } from './playback';

export type Place = Pick<ReplayObject, 'room' | 'tile'>;

/** The same act, tick after tick, with its amounts added up. */
export interface Deed {
  from: number;
  to: number;
  act: Act;
}

export interface Story {
  /** The latest first. */
  deeds: Deed[];
  next?: Deed;
  behind: Place[];
  ahead: Place[];
  /** The place that the bot's own words name. */
  named?: Place;
  /** The ticks for which it has not moved, and whether that is only as far back as the steps go. */
  standing: number;
  hasStoodLonger: boolean;
}

/** About the way across a room. */
const WAY_TICKS = 40;

/** A repeated act is one deed if its pauses are no longer, as when a miner waits for a cooldown. */
const PAUSE_TICKS = 6;

const PHRASES: Record<string, (target: string, amount: string) => string> = {
  transfer: (target, amount) => `gives ${amount} to ${target}`,
  withdraw: (target, amount) => `takes ${amount} from ${target}`,
  pickup: (target, amount) => `picks up ${amount} from the ${target}`,
  drop: (_target, amount) => `drops ${amount}`,
  harvest: (target, amount) => `harvests ${amount} from ${target}`,
  build: (target, amount) => `builds ${target} by ${amount}`,
  repair: (target, amount) => `repairs ${target} by ${amount} hits`,
  upgradeController: (_target, amount) => `upgrades the controller by ${amount}`,
  reserveController: (_target, amount) => `reserves the controller for ${amount} ticks`,
  attackController: () => 'attacks the controller',
  attack: (target, amount) => `attacks ${target} for ${amount}`,
  rangedAttack: (target, amount) => `shoots ${target} for ${amount}`,
  rangedMassAttack: (target, amount) => `hits ${target} for ${amount}, in a mass attack`,
  dismantle: (target, amount) => `dismantles ${target} for ${amount}`,
  hitBack: (target, amount) => `hits back at ${target} for ${amount}`,
  nuke: (target, amount) => `hits ${target} for ${amount}`,
  heal: (target, amount) => `heals ${target} by ${amount}`,
  rangedHeal: (target, amount) => `heals ${target} by ${amount}, from afar`,
  usePower: target => `uses a power on ${target}`,
  recycleCreep: target => `recycles ${target}`,
  suicide: () => 'commits suicide',
};

/** An act in words. The actor is left out if it is the `subject`. */
export function describeAct(
  [verb, actor, target, amount, resource]: Act,
  cast: ReadonlyMap<string, ReplayObject>,
  subject?: string,
): string {
  const targetName = (): string => {
    if (target === actor) return 'itself';
    if (target === subject) return 'it';
    const object = cast.get(target ?? '');
    if (object) return titleOf(object);
    return 'the room';
  };
  const phrase = PHRASES[verb](targetName(), [count(amount), resource].join(' ').trim());
  const doer = cast.get(actor);
  if (actor === subject || !doer) return phrase;
  return `${titleOf(doer)} ${phrase}`;
}

function deedsIn(steps: readonly Step[]): Deed[] {
  const deeds: Deed[] = [];
  const latest = new Map<string, Deed>();
  for (const { tick, acts } of steps)
    for (const act of acts) {
      const key = act.with(3, 0).join();
      const deed = latest.get(key);
      if (deed && tick - deed.to <= PAUSE_TICKS) {
        deed.to = tick;
        deed.act[3] += act[3];
        continue;
      }
      const begun: Deed = { from: tick, to: tick, act: [...act] };
      deeds.push(begun);
      latest.set(key, begun);
    }
  return deeds.reverse().sort((a, b) => b.to - a.to);
}

function placeNamedIn(reason = ''): Place | undefined {
  const [, room, x, y] = /([WE]\d+[NS]\d+) (\d+),(\d+)/.exec(reason) ?? [];
  if (!room) return undefined;
  return { room, tile: tileOf({ x: Number(x), y: Number(y) }) };
}

/** The object's own first act in these steps. */
function firstDeed(id: string, steps: readonly Step[]): Deed | undefined {
  for (const { tick, acts } of steps) {
    const act = acts.find(([, actor]) => actor === id);
    if (act) return { from: tick, to: tick, act };
  }
  return undefined;
}

const placesOf = (steps: readonly Step[]): Place[] =>
  steps.map(step => step.object).filter(object => object !== undefined);

export function storyOf(id: string, steps: readonly Step[], tick: number): Story {
  const at = steps.findIndex(step => step.tick === tick);
  const past = steps.slice(0, at + 1);
  const { object } = steps[at];
  const moved = past.findLastIndex(step => step.object?.tile !== object?.tile || step.object?.room !== object?.room);
  return {
    deeds: deedsIn(past),
    next: firstDeed(id, steps.slice(at + 1)),
    behind: placesOf(past.slice(-WAY_TICKS)),
    ahead: placesOf(steps.slice(at, at + WAY_TICKS)),
    named: placeNamedIn(object?.reason),
    standing: at - 1 - moved,
    hasStoodLonger: moved < 0 && steps[0].tick > 0,
  };
}
