import type { Reel, Thing } from '../reel';
import { addCharts } from './charts';
import { byId, count } from './dom';
import { drawMarks } from './marks';
import { addSwitches, listHappenings, listThings, showDetails } from './panels';
import { Projector } from './projector';
import { SIZE, byLayer, drawRoom, drawSelection } from './room';

const LONG_STEP = 100;

const reel = JSON.parse(byId('reel').textContent) as Reel;
const projector = new Projector(reel);
const view = byId<HTMLCanvasElement>('view');
const scrubber = byId<HTMLInputElement>('scrubber');
const [rooms, speed, list] = ['room', 'speed', 'things'].map(id => byId<HTMLSelectElement>(id));

/** `time` runs between the ticks. */
const state = { time: 0, isPlaying: false, selected: '', isStale: true };
let inRoom: [id: string, thing: Thing][] = [];

function change(changes: Partial<typeof state> = {}): void {
  Object.assign(state, changes, { isStale: true });
  state.time = Math.min(reel.lastTick, Math.max(0, state.time));
  if (state.time === reel.lastTick) state.isPlaying = false;
}

const togglePlay = (): void =>
  change({ isPlaying: !state.isPlaying, ...(state.time === reel.lastTick && { time: 0 }) });

const switchedOn = addSwitches([...new Set(reel.sketches.map(({ name }) => name))].sort(), () => change());
const markCharts = addCharts(byId('plots'), reel, time => change({ time }));

async function render(): Promise<void> {
  const [tick, room] = [Math.floor(state.time), rooms.value];
  scrubber.value = String(tick);
  const things = await projector.thingsAt(tick);
  const marks = await Promise.all(switchedOn().map(name => projector.marksAt(name, room, tick)));
  const pen = view.getContext('2d') as CanvasRenderingContext2D;
  const selected = things.get(state.selected);
  inRoom = [...things].filter(([, thing]) => thing.room === room);
  drawRoom(
    pen,
    reel.terrain[room] ?? '',
    inRoom.map(([, thing]) => thing),
    reel.players,
  );
  drawMarks(pen, marks.flat());
  if (selected?.room === room) drawSelection(pen, selected);
  listThings(inRoom, state.selected);
  showDetails(selected, tick);
  markCharts(tick);
  byId('play').textContent = state.isPlaying ? 'Pause' : 'Play';
  byId('tick').textContent = `Tick ${count(tick)} of ${count(reel.lastTick)}`;
}

async function run(): Promise<never> {
  for (let last = performance.now(); ;) {
    const now = await new Promise(requestAnimationFrame);
    // A tab that was hidden goes on from where it was.
    if (state.isPlaying)
      change({ time: state.time + (Number(speed.value) * Math.min(250, Math.max(0, now - last))) / 1000 });
    last = now;
    if (!state.isStale) continue;
    state.isStale = false;
    await render();
  }
}

/** Another click on the same tile takes what lies under the last. */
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

document.title = byId('title').textContent = reel.title;
rooms.append(...Object.keys(reel.terrain).map(name => new Option(name)));
rooms.onchange = (): void => change();
list.onchange = (): void => change({ selected: list.value });
scrubber.max = String(reel.lastTick);
scrubber.oninput = (): void => change({ time: Number(scrubber.value) });
byId('play').onclick = togglePlay;
listHappenings(reel.happenings, ({ tick, room }) => {
  if (room) rooms.value = room;
  change({ time: tick, isPlaying: false });
});
void run();
