// A flag that is named after an order gives that order where it stands, and ends it when it is removed or moved.
import * as v from 'valibot';
import { takeoverTime } from '../colony/inherited';
import { safely } from '../runtime/errors';
import { log } from '../runtime/journal';
import { prune } from '../runtime/state/memory';
import { MAYBE_TEXT, NUMBER, PLACE_FIELDS } from '../runtime/state/shapes';
import { entriesOf, table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { describePlace, type Place, placeOf } from '../world/place';
import { noSuchRoom, readRoom } from './input/arguments';
import { readName } from './input/names';
import { type OrderName, ORDERS, type PlayerOrder } from './commands/orders';

const SEEN = v.object({
  ...PLACE_FIELDS,
  /** An `old` flag was there before Picket, and is never obeyed. */
  state: v.picklist(['old', 'on', 'refused', 'over']),
  /** What a refused order answered. */
  answer: MAYBE_TEXT,
});
type Seen = v.InferOutput<typeof SEEN>;

/** Flags are read this often. A player does not notice the wait. */
const FLAG_PERIOD = 3;

const seen = table('flags', { keyedBy: 'name', shape: SEEN });

/** The takeover for which the old flags have been noted. */
const noted = table('flagsNoted', { keyedBy: 'name', shape: NUMBER });

/** "attack", "Attack2" and "attack north" give an attack. "attacker" gives nothing. */
const orderNamed = (flag: string): OrderName | undefined =>
  readName(/^\s*[a-z]*/i.exec(flag)?.[0], Object.keys(ORDERS) as OrderName[]);

const orderOf = (flag: string): PlayerOrder => ORDERS[orderNamed(flag)!];

function noteOldFlags(flags: readonly Flag[]): void {
  const old = flags.filter(({ name }) => !seen()[name]);
  for (const flag of old) seen()[flag.name] = { ...placeOf(flag), state: 'old' };
  if (old.length > 0)
    log('order', `These flags were there before Picket, and do nothing: ${old.map(({ name }) => name).join(', ')}.`);
  noted().takeover = takeoverTime();
}

/** Whether an order would be the same at both places. Most orders are for a whole room. */
function isSameTarget({ isForTile }: PlayerOrder, one: Place, other: Place): boolean {
  if (one.room !== other.room) return false;
  return !isForTile || one.tile === other.tile;
}

function isGivenByAnother(name: string, place: Place): boolean {
  const order = orderOf(name);
  const others = entriesOf(seen()).filter(([other, { state }]) => other !== name && state === 'on');
  return others.some(([other, each]) => orderOf(other) === order && isSameTarget(order, each, place));
}

/** Undoes a flag's order, unless another flag gives it too. */
function withdraw(name: string, last: Seen): void {
  if (last.state !== 'on' || isGivenByAnother(name, last)) return;
  const order = orderOf(name);
  if (order.isOn(last.room, last.tile)) log('order', `Flag ${name}: ${order.undo(last.room, last.tile)}`);
}

function give(name: string, { room, tile }: Place): void {
  const order = orderOf(name);
  // The flag is noted first, so that an order that throws is not given again and again.
  const now: Seen = { room, tile, state: 'refused' };
  seen()[name] = now;
  const answer = readRoom(room) ? order.give(room, tile) : noSuchRoom(room);
  if (order.isOn(room, tile)) now.state = 'on';
  else now.answer = answer;
  log('order', `Flag ${name}: ${answer}`);
}

/** A flag whose order is refused or over gives it again after any move, even within the room. */
function hasMoved(order: PlayerOrder, last: Seen, place: Place): boolean {
  if (last.state === 'on') return !isSameTarget(order, last, place);
  return last.room !== place.room || last.tile !== place.tile;
}

function obey(flag: Flag): void {
  const { name } = flag;
  const place = placeOf(flag);
  const last = seen()[name];
  if (!last) return give(name, place);
  if (last.state === 'old') return;
  const order = orderOf(name);
  if (last.state === 'on' && !order.isOn(last.room, last.tile)) last.state = 'over';
  if (!hasMoved(order, last, place)) {
    last.tile = place.tile;
    return;
  }
  withdraw(name, last);
  give(name, place);
}

export function obeyFlags(): void {
  const isNew = noted().takeover !== takeoverTime();
  if (!isNew && !every(FLAG_PERIOD)) return;
  const flags = Object.values(Game.flags).filter(({ name }) => orderNamed(name));
  if (isNew) noteOldFlags(flags);
  prune(seen(), (last, name) => {
    const isGone = flags.every(flag => flag.name !== name);
    if (isGone) safely(`flag ${name}`, () => withdraw(name, last));
    return !isGone;
  });
  for (const flag of flags) safely(`flag ${flag.name}`, obey, flag);
}

/** What a flag does, in words that follow its name. */
export function describeFlag(name: string): string {
  const order = orderNamed(name);
  if (!order) return `does nothing: its name begins with none of ${Object.keys(ORDERS).join(', ')}`;
  const last = seen()[name];
  if (!last) return 'has not been read yet';
  if (last.state === 'old') return 'does nothing: it was there before Picket';
  if (last.state === 'refused') return `does nothing: ${last.answer?.replace(/\.$/, '')}`;
  if (last.state === 'over') return 'does nothing: its order is over';
  const target = orderOf(name).isForTile ? describePlace(last) : last.room;
  return `gives the order to ${order} ${target}`;
}

/** The flags that the player has placed for Picket. */
export const flagsIn = (room?: string): string[] =>
  entriesOf(seen())
    .filter(([, last]) => last.state !== 'old')
    .filter(([, last]) => room === undefined || last.room === room)
    .map(([name]) => name);
