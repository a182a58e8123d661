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

function describeAge({ drawnAt }: Overlay, tick: number): string {
  const last = drawnAt.findLast(other => other <= tick) ?? tick;
  if (last === tick) return 'drawn at this tick';
  return `drawn ${ticksOf(tick - last)} ago, at tick ${count(last)}`;
}

/** Whether the overlay is one of Picket's, and the room is not one that Picket draws in. */
function isOutsideColonies({ rooms }: Overlay, scene: Scene): boolean {
  const { room, replay } = scene;
  if (rooms[room] || replay.overlays.length <= 1) return false;
  return controllerIn(scene, room)?.owner !== replay.players[0];
}

function noteOn(overlay: Overlay, drawing: Drawing | undefined, scene: Scene): string {
  const { tick, room, replay } = scene;
  if (drawing) return describeAge(overlay, tick);
  if (isOutsideColonies(overlay, scene)) return `drawn only in ${replay.players[0]}'s own colonies`;
  const firstTick = overlay.drawnAt[0] ?? Infinity;
  const reason = tick < firstTick ? 'not drawn yet' : overlay.whenEmpty;
  const next = overlay.rooms[room]?.find(other => other.tick > tick && other.visuals);
  if (!next) return reason;
  return `${reason}; next drawn here at tick ${count(next.tick)}`;
}

/** The latest drawing for the scene's room, or else for every room. An empty one does not count. */
function drawingFor({ rooms }: Overlay, scene: Scene): Drawing | undefined {
  const latest = [scene.room, ''].map(room => rooms[room]?.findLast(({ tick }) => tick <= scene.tick));
  return latest.find(drawing => drawing?.visuals);
}

async function visualsIn(drawing: Drawing | undefined): Promise<unknown[]> {
  if (!drawing) return [];
  const lines = (await unpack(drawing.visuals)).split('\n');
  return lines.filter(line => line.startsWith('{')).map(line => JSON.parse(line) as unknown);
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
      const drawing = drawingFor(each.overlay, scene);
      if (drawing === each.drawing) continue;
      each.visuals = await visualsIn(drawing);
      each.drawing = drawing;
    }
    return {
      // The dashboard is listed first, and belongs on top.
      visuals: on.toReversed().flatMap(({ visuals }) => visuals),
      notes: on.map(({ overlay, drawing }) => `${overlay.name}: ${noteOn(overlay, drawing, scene)}`),
    };
  };
}
