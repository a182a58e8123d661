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

export function addressOf({ tick, room, selected }: View): string {
  const fields = new URLSearchParams({ tick: String(tick), room });
  if (selected) fields.set('selected', selected);
  return `#${fields}`;
}

function tickIn(text: string, lastTick: number): number {
  const tick = parseInt(text);
  if (Number.isNaN(tick)) return 0;
  return Math.min(lastTick, Math.max(0, tick));
}

/** What is missing from the address, or is not in this replay, is as at the start. */
export function viewAt(address: string, { lastTick, rooms, start }: Replay): View {
  if (!address && start) address = addressOf(start);
  const given = new URLSearchParams(address.slice(1));
  const names = Object.keys(rooms);
  return {
    tick: tickIn(given.get('tick') ?? '', lastTick),
    room: names.find(name => name === given.get('room')?.toUpperCase()) ?? names[0] ?? '',
    selected: /^[0-9a-z]{1,8}$/.exec(given.get('selected') ?? '')?.[0] ?? '',
  };
}
