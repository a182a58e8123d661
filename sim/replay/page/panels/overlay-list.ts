// The switches of the bot's overlays, and what each has to show at a tick.
import type { Drawing, Overlay } from '../../replay';
import { count, ticksOf } from '../../words';
import { unpack } from '../data/playback';
import { controllerIn, type Scene } from '../data/scene';
import { byId, element } from './dom';

export interface Shown {
  visuals: unknown[];
  /** For each overlay that is on: how old it is, or why it shows nothing. */
  notes: string[];
}

function noteOn({ drawnAt, rooms, whenEmpty }: Overlay, drawing: Drawing | undefined, scene: Scene): string {
  const { tick, room, replay } = scene;
  const last = drawnAt.findLast(other => other <= tick) ?? tick;
  if (drawing?.visuals)
    return last === tick ? 'drawn at this tick' : `drawn ${ticksOf(tick - last)} ago, at tick ${count(last)}`;
  const next = rooms[room]?.find(other => other.tick > tick && other.visuals);
  const coming = next ? `; next drawn here at tick ${count(next.tick)}` : '';
  if (!rooms[room] && replay.overlays.length > 1 && controllerIn(scene, room)?.owner !== replay.players[0])
    return `drawn only in ${replay.players[0]}'s own colonies`;
  return `${tick < (drawnAt[0] ?? Infinity) ? 'not drawn yet' : whenEmpty}${coming}`;
}

/** Adds a switch for each overlay. Returns a function that gives what those that are on show. */
export function listOverlays(overlays: readonly Overlay[], changed: () => void): (scene: Scene) => Promise<Shown> {
  const switches = overlays.map(overlay => {
    const box = element('input', { type: 'checkbox', onchange: changed });
    byId('overlays').append(
      element(
        'li',
        {},
        element('label', {}, box, ` ${overlay.name}`),
        element('span', { className: 'hint' }, overlay.description),
      ),
    );
    return { overlay, box, drawing: undefined as Drawing | undefined, visuals: [] as unknown[] };
  });
  byId('no-overlays').hidden = overlays.length > 1;
  return async scene => {
    const on = switches.filter(({ box }) => box.checked);
    for (const each of on) {
      const drawing = [scene.room, '']
        .map(room => each.overlay.rooms[room]?.findLast(({ tick }) => tick <= scene.tick))
        .find(latest => latest?.visuals);
      if (drawing === each.drawing) continue;
      const lines = drawing?.visuals
        ? (await unpack(drawing.visuals)).split('\n').filter(line => line.startsWith('{'))
        : [];
      Object.assign(each, { drawing, visuals: lines.map(line => JSON.parse(line) as unknown) });
    }
    return {
      // The dashboard is listed first, and belongs on top.
      visuals: on.toReversed().flatMap(({ visuals }) => visuals),
      notes: on.map(({ overlay, drawing }) => `${overlay.name}: ${noteOn(overlay, drawing, scene)}`),
    };
  };
}
