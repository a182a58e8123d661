// A flag that is named after an order gives that order where it stands, and ends it when it is removed or moved.
import * as v from 'valibot';
import { takeoverTime } from '../colony/inherited';
import { safely } from '../runtime/errors';
import { log } from '../runtime/journal';
import { prune } from '../runtime/state/memory';
import { MAYBE_TEXT, NUMBER, PLACE_FIELDS } from '../runtime/state/shapes';
import { table } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { describePlace, placeOf } from '../world/place';
import { noSuchRoom, readRoom } from './commands/arguments';
import { readName } from './commands/names';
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

/** Undoes a flag's order, unless another flag gives it too. */
function withdraw(name: string, { room, tile, state }: Seen): void {
  const order = orderOf(name);
  const isShared = Object.entries(seen()).some(
    ([other, each]) =>
      other !== name &&
      each?.state === 'on' &&
      orderOf(other) === order &&
      each.room === room &&
      (!order.isForTile || each.tile === tile),
  );
  if (state === 'on' && !isShared && order.isOn(room, tile)) log('order', `Flag ${name}: ${order.undo(room, tile)}`);
}

function obey(flag: Flag): void {
  const { name } = flag;
  const [order, last, { room, tile }] = [orderOf(name), seen()[name], placeOf(flag)];
  if (last?.state === 'old') return;
  if (last?.state === 'on' && !order.isOn(last.room, last.tile)) last.state = 'over';
  const isInPlace = last?.room === room && (last.tile === tile || (last.state === 'on' && !order.isForTile));
  if (isInPlace) return void (last.tile = tile);
  if (last) withdraw(name, last);
  // The flag is noted first, so that an order that throws is not given again and again.
  const now: Seen = (seen()[name] = { room, tile, state: 'refused' });
  const answer = readRoom(room) ? order.give(room, tile) : noSuchRoom(room);
  Object.assign(now, order.isOn(room, tile) ? { state: 'on' } : { answer });
  log('order', `Flag ${name}: ${answer}`);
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
  const [order, last] = [orderNamed(name), seen()[name]];
  if (!order) return `does nothing: its name begins with none of ${Object.keys(ORDERS).join(', ')}`;
  if (!last) return 'has not been read yet';
  return {
    old: 'does nothing: it was there before Picket',
    on: `gives the order to ${order} ${orderOf(name).isForTile ? describePlace(last) : last.room}`,
    refused: `does nothing: ${last.answer?.replace(/\.$/, '')}`,
    over: 'does nothing: its order is over',
  }[last.state];
}

/** The flags that the player has placed for Picket. */
export const flagsIn = (room?: string): string[] =>
  Object.entries(seen()).flatMap(([name, last]) =>
    last && last.state !== 'old' && last.room === (room ?? last.room) ? name : [],
  );
