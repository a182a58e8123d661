// The game refuses an intent with a code and nothing else, so a refusal that nobody reads is a silent failure.

import { count } from './counters';
import { log } from './journal';
import { HeapTable } from './state/heap';

/** These codes come when another creep or an attack was first in the same tick, and they pass by themselves. */
const TRANSIENT_CODES: readonly number[] = [ERR_TIRED, ERR_BUSY, ERR_NOT_ENOUGH_RESOURCES, ERR_FULL, ERR_NO_BODYPART];

/** Any refusal of these intents is printed. */
const ALWAYS_PRINTED = ['activateSafeMode', 'unclaim', 'destroy', 'send', 'spawn', 'upgrade'];

const CODE_NAMES: Partial<Record<number, string>> = {
  [ERR_NOT_OWNER]: 'ERR_NOT_OWNER',
  [ERR_NO_PATH]: 'ERR_NO_PATH',
  [ERR_NAME_EXISTS]: 'ERR_NAME_EXISTS',
  [ERR_BUSY]: 'ERR_BUSY',
  [ERR_NOT_FOUND]: 'ERR_NOT_FOUND',
  [ERR_NOT_ENOUGH_RESOURCES]: 'ERR_NOT_ENOUGH_RESOURCES',
  [ERR_INVALID_TARGET]: 'ERR_INVALID_TARGET',
  [ERR_FULL]: 'ERR_FULL',
  [ERR_NOT_IN_RANGE]: 'ERR_NOT_IN_RANGE',
  [ERR_INVALID_ARGS]: 'ERR_INVALID_ARGS',
  [ERR_TIRED]: 'ERR_TIRED',
  [ERR_NO_BODYPART]: 'ERR_NO_BODYPART',
  [ERR_RCL_NOT_ENOUGH]: 'ERR_RCL_NOT_ENOUGH',
  [ERR_GCL_NOT_ENOUGH]: 'ERR_GCL_NOT_ENOUGH',
};

/** A transient refusal is printed when one actor has had this many within `REPEAT_AFTER` ticks. */
const PERSISTENT_COUNT = 50;

/** A refusal that keeps coming is printed again after a creep's lifetime. */
const REPEAT_AFTER = 1500;

/** Who gave the intent. A room or the market has no position. */
type Actor = object & { name?: string; structureType?: string; pos?: RoomPosition };

const printed = new HeapTable<string, true>({ ticks: REPEAT_AFTER });
const streaks = new HeapTable<string, { count: number }>({ ticks: REPEAT_AFTER });

function isPersistent(key: string): boolean {
  const streak = streaks.ensure(key, () => ({ count: 0 }));
  streak.count++;
  return streak.count >= PERSISTENT_COUNT;
}

function isTransient(intent: string, actor: Actor, code: number): boolean {
  if (actor.pos === undefined || ALWAYS_PRINTED.includes(intent)) return false;
  return TRANSIENT_CODES.includes(code);
}

function describeActor({ name, structureType, pos }: Actor): string {
  const who = name ?? structureType ?? 'the account';
  if (!pos) return who;
  return `${who} at ${pos.roomName} ${pos.x},${pos.y}`;
}

function report(intent: string, actor: Actor, code: number): void {
  count(`refused.${intent}`);
  const kind = `${intent} ${code} ${actor.pos?.roomName ?? actor.name}`;
  if (printed.has(kind)) return;
  if (isTransient(intent, actor, code) && !isPersistent(`${kind} ${actor.name}`)) return;
  printed.set(kind, true);
  const reason = CODE_NAMES[code] ?? `code ${code}`;
  log('error', `The game refused ${intent} by ${describeActor(actor)}: ${reason}.`);
}

/** Tells whether the game took an intent. A refusal is counted in the stats, and printed. */
export function accepted(intent: string, actor: Actor, code: number): boolean {
  if (code !== OK) report(intent, actor, code);
  return code === OK;
}

type Intent = (...args: never[]) => number;

/** Gives an intent, as in `act(creep, 'harvest', source)`, and tells whether the game took it. */
export function act<Name extends string, Subject extends Actor & Record<Name, Intent>>(
  actor: Subject,
  intent: Name,
  ...args: Parameters<Subject[Name]>
): boolean {
  return accepted(intent, actor, actor[intent](...args));
}
