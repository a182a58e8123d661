// The game refuses an intent with a code and nothing else, so a refusal that nobody reads is a silent failure.

import { count } from './counters';
import { log } from './journal';
import { dropExpired } from './tick';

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

const quietUntil = new Map<string, number>();
const streaks = new Map<string, { count: number; expiry: number }>();

function isPersistent(key: string): boolean {
  for (const [other, { expiry }] of streaks) if (expiry <= Game.time) streaks.delete(other);
  const streak = streaks.get(key) ?? { count: 0, expiry: Game.time + REPEAT_AFTER };
  streaks.set(key, streak);
  return ++streak.count >= PERSISTENT_COUNT;
}

function report(intent: string, { name, structureType, pos }: Actor, code: number): void {
  count(`refused.${intent}`);
  const kind = `${intent} ${code} ${pos?.roomName ?? name}`;
  dropExpired(quietUntil);
  const isTransient = pos !== undefined && TRANSIENT_CODES.includes(code) && !ALWAYS_PRINTED.includes(intent);
  if (quietUntil.has(kind) || (isTransient && !isPersistent(`${kind} ${name}`))) return;
  quietUntil.set(kind, Game.time + REPEAT_AFTER);
  const place = pos ? ` at ${pos.roomName} ${pos.x},${pos.y}` : '';
  log(
    'error',
    `The game refused ${intent} by ${name ?? structureType ?? 'the account'}${place}: ${CODE_NAMES[code] ?? `code ${code}`}.`,
  );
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
