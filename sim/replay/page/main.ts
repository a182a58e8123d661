import type { Replay, ReplayObject } from '../replay';
import { addCharts } from './charts';
import { byId, count } from './dom';
import { addSwitches, listEvents, listObjects, showDetails } from './panels';
import { Playback } from './playback';
import { SIZE, byLayer, drawRoom, drawSelection } from './room';
import { drawVisuals } from './visuals';

const LONG_STEP = 100;

const replay = JSON.parse(byId('replay').textContent) as Replay;
const playback = new Playback(replay);
const view = byId<HTMLCanvasElement>('view');
const scrubber = byId<HTMLInputElement>('scrubber');
const [rooms, speed, list] = ['room', 'speed', 'objects'].map(id => byId<HTMLSelectElement>(id));

/** `time` is in ticks, and has a fraction during playback. */
const state = { time: 0, isPlaying: false, selected: '', isStale: true };
let inRoom: [id: string, object: ReplayObject][] = [];

function change(changes: Partial<typeof state> = {}): void {
  Object.assign(state, changes, { isStale: true });
  state.time = Math.min(replay.lastTick, Math.max(0, state.time));
  if (state.time === replay.lastTick) state.isPlaying = false;
}

const togglePlay = (): void =>
  change({ isPlaying: !state.isPlaying, ...(state.time === replay.lastTick && { time: 0 }) });

const switchedOn = addSwitches([...new Set(replay.overlays.map(({ name }) => name))].sort(), () => change());
const markCharts = addCharts(byId('plots'), replay, time => change({ time }));

async function render(): Promise<void> {
  const [tick, room] = [Math.floor(state.time), rooms.value];
  scrubber.value = String(tick);
  const objects = await playback.objectsAt(tick);
  const visuals = await Promise.all(switchedOn().map(name => playback.visualsAt(name, room, tick)));
  const pen = view.getContext('2d') as CanvasRenderingContext2D;
  const selected = objects.get(state.selected);
  inRoom = [...objects].filter(([, object]) => object.room === room);
  drawRoom(
    pen,
    replay.terrain[room] ?? '',
    inRoom.map(([, object]) => object),
    replay.players,
  );
  drawVisuals(pen, visuals.flat());
  if (selected?.room === room) drawSelection(pen, selected);
  listObjects(inRoom, state.selected);
  showDetails(selected, tick);
  markCharts(tick);
  byId('play').textContent = state.isPlaying ? 'Pause' : 'Play';
  byId('tick').textContent = `Tick ${count(tick)} of ${count(replay.lastTick)}`;
}

async function run(): Promise<never> {
  for (let last = performance.now(); ;) {
    const now = await new Promise(requestAnimationFrame);
    // A frame counts as 250 ms at most, so that a tab that was hidden continues from where it was.
    if (state.isPlaying)
      change({ time: state.time + (Number(speed.value) * Math.min(250, Math.max(0, now - last))) / 1000 });
    last = now;
    if (!state.isStale) continue;
    state.isStale = false;
    await render();
  }
}

/** A click selects the top object on the tile. Each further click selects the next object below it. */
view.onclick = ({ offsetX, offsetY }): void => {
  const [x, y] = [offsetX, offsetY].map(offset => Math.floor((SIZE * offset) / view.clientWidth));
  const here = inRoom.filter(([, { tile }]) => tile === y * SIZE + x);
  const ids = here
    .sort(([, a], [, b]) => Number(a.type === 'rampart') - Number(b.type === 'rampart') || byLayer(b, a))
    .map(([id]) => id);
  change({ selected: ids[(ids.indexOf(state.selected) + 1) % ids.length] ?? '' });
};

document.onkeydown = (event): void => {
  const target = event.target as HTMLElement;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches('select')) return;
  if (step) change({ time: Math.floor(state.time) + step * (event.shiftKey ? LONG_STEP : 1), isPlaying: false });
  else if (event.key === ' ' && !target.matches('button, [type=checkbox]')) togglePlay();
  else return;
  event.preventDefault();
};

document.title = byId('title').textContent = replay.title;
rooms.append(...Object.keys(replay.terrain).map(name => new Option(name)));
rooms.onchange = (): void => change();
list.onchange = (): void => change({ selected: list.value });
scrubber.max = String(replay.lastTick);
scrubber.oninput = (): void => change({ time: Number(scrubber.value) });
byId('play').onclick = togglePlay;
listEvents(replay.events, ({ tick, room }) => {
  if (room) rooms.value = room;
  change({ time: tick, isPlaying: false });
});
void run();
