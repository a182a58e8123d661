// What the page shows. The address holds it, so that a link, a reload and Back all work.
import type { Replay } from '../../replay';

export interface View {
  tick: number;
  room: string;
  /** An object's id, or empty. */
  selected: string;
}

/** Goes to another view, as a step that Back undoes. */
export type Visit = (view: Partial<View>) => void;

export const addressOf = ({ tick, room, selected }: View): string =>
  `#${new URLSearchParams({ tick: String(tick), room, ...(selected && { selected }) })}`;

/** What is missing from the address, or is not in this replay, is as at the start. */
export function viewAt(address: string, { lastTick, rooms, start }: Replay): View {
  const given = new URLSearchParams((address || (start ? addressOf(start) : '')).slice(1));
  const names = Object.keys(rooms);
  return {
    tick: Math.min(lastTick, Math.max(0, parseInt(given.get('tick') ?? '') || 0)),
    room: names.find(name => name === given.get('room')?.toUpperCase()) ?? names[0] ?? '',
    selected: /^[0-9a-z]{1,8}$/.exec(given.get('selected') ?? '')?.[0] ?? '',
  };
}
