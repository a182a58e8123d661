import type { Index, Replay } from '../replay';
import { loadSprites } from './canvas/sprites';
import { unpack } from './data/playback';
import { listenToKeys, ZOOM_STEP } from './keyboard';
import { byId } from './panels/dom';
import { listEvents } from './panels/event-list';
import { showKey } from './panels/key';
import { Viewer } from './viewer';

function wireControls(viewer: Viewer, { rooms, lastTick }: Replay): void {
  const roomList = byId<HTMLSelectElement>('room');
  const objectList = byId<HTMLSelectElement>('objects');
  const scrubber = byId<HTMLInputElement>('scrubber');
  listenToKeys(viewer);
  byId('play').onclick = (): void => viewer.togglePlay();
  byId('back').onclick = (): void => viewer.step(-1);
  byId('on').onclick = (): void => viewer.step(1);
  byId('zoom-in').onclick = (): void => viewer.zoomBy(ZOOM_STEP);
  byId('zoom-out').onclick = (): void => viewer.zoomBy(1 / ZOOM_STEP);
  byId('map').onclick = (): void => viewer.toggleMap();
  roomList.append(...Object.keys(rooms).map(name => new Option(name)));
  roomList.onchange = (): void => viewer.visit({ room: roomList.value });
  objectList.onchange = (): void => viewer.visit({ selected: objectList.value });
  scrubber.max = String(lastTick);
  scrubber.oninput = (): void => viewer.seek(Number(scrubber.value));
}

async function start(): Promise<void> {
  const replay = JSON.parse(byId('replay').textContent) as Replay;
  document.title = replay.title;
  byId('title').textContent = replay.title;
  const [index] = await Promise.all([unpack(replay.index), loadSprites()]);
  const viewer = new Viewer(replay, JSON.parse(index) as Index);
  wireControls(viewer, replay);
  listEvents(replay.events, viewer.visit);
  showKey(replay.players);
  await viewer.run();
}

void start();
