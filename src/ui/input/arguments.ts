// Reads the room or the position that a command is for. Each command is undone by the same call with `false` after it.
import { allColonies, colonyIn } from '../../colony/colony';
import { ROOM_SIZE, tileAt } from '../../grid/tile';
import { isOffLimits, isOnMap } from '../../world/intel/world-map';
import { isAvoided } from '../../world/intel/intel';
import type { Place } from '../../world/place';
import { type Command, quote } from './command';
import { readRoomName } from './names';

export const isOwn = (room: string): boolean => colonyIn(room) !== undefined;

/** Whether novice walls or the world's edge keep every colony from the room. */
export const isClosed = (room: string): boolean =>
  !isAvoided(room) && allColonies().every(({ name }) => isOffLimits(room, name));

/** The name of a room of this world. */
export function readRoom(given: unknown): string | undefined {
  const room = readRoomName(given);
  if (!room) return undefined;
  if (isOwn(room) || isOnMap(room)) return room;
  return undefined;
}

export const noSuchRoom = (given: unknown): string =>
  `There is no room ${quote(given)} in this world. Write a name such as "W7N3". Nothing was changed.`;

export function notYours(room: string): string {
  const names = allColonies().map(({ name }) => name);
  return `${room} is not a room of yours. You have: ${names.join(', ')}.`;
}

/** Gives or undoes an order, by the word that follows its room. */
export function orUndo(word: unknown, order: { give(): string; undo(): string }, words: unknown[] = []): string {
  if (word === false) return order.undo();
  if ([undefined, true, ...words].includes(word)) return order.give();
  return `After the room comes nothing, or false to undo, not ${quote(word)}.`;
}

/**
 * A command that takes a room, and calls `give` or `undo`. `words` are what else may follow the room, such as
 * 'confirm'.
 */
export function forRoom(
  give: (room: string, word: unknown) => string,
  undo: (room: string) => string,
  words: unknown[] = [],
): Command['run'] {
  return (name, word) => {
    const room = readRoom(name);
    if (!room) return noSuchRoom(name);
    return orUndo(word, { give: () => give(room, word), undo: () => undo(room) }, words);
  };
}

function isCoordinate(value: unknown): value is number {
  if (typeof value !== 'number' || !Number.isInteger(value)) return false;
  return value >= 0 && value < ROOM_SIZE;
}

/**
 * A command that takes a room, an x and a y. With `false` straight after the room, the whole room's order is undone.
 */
export function forPlace(
  give: (place: Place) => string,
  undo: (room: string, tile?: number) => string,
): Command['run'] {
  return (name, x, y, word) => {
    const room = readRoom(name);
    if (!room) return noSuchRoom(name);
    const endsAfterX = y === undefined && word === undefined;
    if (x === false && endsAfterX) return undo(room);
    if (!isCoordinate(x) || !isCoordinate(y))
      return `After the room come x and y, each from 0 to ${ROOM_SIZE - 1}, not ${quote(x)} and ${quote(y)}.`;
    if (word === false) return undo(room, tileAt(x, y));
    if (word === undefined || word === true) return give({ room, tile: tileAt(x, y) });
    return `After the position comes nothing, or false to undo, not ${quote(word)}.`;
  };
}
