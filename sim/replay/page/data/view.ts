// What the page shows. The address holds it, so that a link, a reload and Back all work.
import { OWN_VISUALS, type Replay } from '../../replay';

/** What the camera has in sight: its middle, in tiles from the room's first, and the tiles across its shorter side. */
export type Framing = [x: number, y: number, tiles: number];

/** The tick of a view that keeps up with a live game. */
export const LIVE = Infinity;

export interface View {
  tick: number;
  room: string;
  /** An object's id, or empty. */
  selected: string;
  overlays: string[];
  tab: string;
  /** Without it, the camera shows the room in its usual way. */
  framing?: Framing;
}

export interface Move extends Partial<View> {
  /** The tile by which the room is entered. */
  entrance?: number;
}

/** Goes to another view, as a step that Back undoes. */
export type Visit = (move: Move) => void;

function usualView({ firstTick, isLive, rooms }: Replay): View {
  const room = Object.keys(rooms).at(0) ?? '';
  if (isLive) return { tick: LIVE, room, selected: '', overlays: [OWN_VISUALS], tab: 'console' };
  return { tick: firstTick, room, selected: '', overlays: [], tab: 'events' };
}

export function addressOf({ tick, room, selected, overlays, tab, framing }: View, replay: Replay): string {
  const usual = usualView(replay);
  const fields = new URLSearchParams({ tick: tick === LIVE ? 'live' : String(tick), room });
  if (selected) fields.set('selected', selected);
  if (overlays.join() !== usual.overlays.join()) fields.set('overlays', overlays.join('_'));
  if (tab !== usual.tab) fields.set('tab', tab);
  if (framing) fields.set('camera', framing.map(value => Number(value.toFixed(3))).join('_'));
  return `#${fields}`;
}

/** The tick that is shown for a view's. */
export const tickWithin = ({ firstTick, lastTick }: Replay, tick: number): number =>
  Math.min(lastTick, Math.max(firstTick, tick));

function framingIn(text: string): Framing | undefined {
  const [x, y, tiles] = text.split('_').map(Number);
  if (![x, y, tiles].every(Number.isFinite) || tiles <= 0) return undefined;
  return [x, y, tiles];
}

/** What is missing from the address, or is not in this replay, is as at the start. */
export function viewAt(address: string, replay: Replay): View {
  const usual = usualView(replay);
  if (!address) return { ...usual, ...replay.start };
  const given = new URLSearchParams(address.slice(1));
  const tick = parseInt(given.get('tick') ?? '');
  return {
    tick: Number.isNaN(tick) ? usual.tick : tickWithin(replay, tick),
    room: Object.keys(replay.rooms).find(name => name === given.get('room')?.toUpperCase()) ?? usual.room,
    selected: /^[0-9a-z]{1,8}$/.exec(given.get('selected') ?? '')?.[0] ?? '',
    overlays: given.get('overlays')?.split('_').filter(Boolean) ?? usual.overlays,
    tab: given.get('tab') ?? usual.tab,
    framing: framingIn(given.get('camera') ?? ''),
  };
}
