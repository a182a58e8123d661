// The switches of the bot's overlays, and what each has to show at a tick.
import type { Drawing, Overlay, Replay } from '../../replay';
import { count, ticksOf } from '../../words';
import { unpack } from '../data/playback';
import { controllerIn, type Scene } from '../data/scene';
import { byId, element, fill } from './dom';

interface Shown {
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

/** The dashboard's lines are as wide as the room, and go into the page where the canvas would cut them off. */
function showAsText(visuals: readonly unknown[]): void {
  const texts = (visuals as { text?: unknown }[]).filter(({ text }) => text !== undefined);
  const cells = texts.map(({ text }, index) => element(index % 2 === 0 ? 'dt' : 'dd', {}, String(text)));
  fill(byId('dashboard'), cells);
}

interface Switch {
  name: string;
  box: HTMLInputElement;
  drawing?: Drawing;
  visuals: unknown[];
}

export class OverlayList {
  private readonly switches: Switch[];

  /** `changed` is given the names of those that are on. */
  constructor(
    private readonly replay: Replay,
    changed: (names: string[]) => void,
  ) {
    const onchange = (): void => changed(this.switches.filter(({ box }) => box.checked).map(({ name }) => name));
    this.switches = replay.overlays.map(({ name, description }) => {
      const box = element('input', { type: 'checkbox', onchange });
      const hint = element('span', { className: 'hint' }, description);
      byId('overlays').append(element('li', {}, element('label', {}, box, ` ${name}`), hint));
      return { name, box, visuals: [] };
    });
    byId('no-overlays').hidden = replay.overlays.length > 1 || !!replay.isLive;
  }

  /** What the overlays of these names show. */
  async show(scene: Scene, names: readonly string[], isRoomWideInSight: boolean): Promise<Shown> {
    for (const { name, box } of this.switches) box.checked = names.includes(name);
    const on = this.switches.filter(({ box }) => box.checked);
    const notes: string[] = [];
    for (const each of on) {
      const overlay = this.replay.overlays.find(({ name }) => name === each.name)!;
      const drawing = drawingFor(overlay, scene);
      if (drawing !== each.drawing) each.visuals = await visualsIn(drawing);
      each.drawing = drawing;
      // A live game has its drawings on from the start, and most bots make none.
      if (drawing || !this.replay.isLive) notes.push(`${each.name}: ${noteOn(overlay, drawing, scene)}`);
    }
    const asText = isRoomWideInSight ? undefined : on.find(({ name }) => name === 'dashboard');
    showAsText(asText?.visuals ?? []);
    // The dashboard is listed first, and belongs on top.
    const drawn = on.filter(each => each !== asText).reverse();
    return { visuals: drawn.flatMap(({ visuals }) => visuals), notes };
  }
}
