import type { Index, Replay } from '../replay';
import { loadSprites } from './canvas/sprites';
import { unpack } from './data/playback';
import { LIVE } from './data/view';
import { listenToKeys, ZOOM_STEP } from './keyboard';
import { followLiveGame } from './live';
import { byId } from './panels/dom';
import { showKey } from './panels/key';
import { Viewer } from './viewer';

function wireControls(viewer: Viewer, replay: Replay): void {
  const roomList = byId<HTMLSelectElement>('room');
  const objectList = byId<HTMLSelectElement>('objects');
  const scrubber = byId<HTMLInputElement>('scrubber');
  listenToKeys(viewer);
  byId('play').onclick = (): void => viewer.togglePlay();
  byId('back').onclick = (): void => viewer.step(-1);
  byId('on').onclick = (): void => viewer.step(1);
  byId('live').onclick = (): void => viewer.seek(LIVE);
  byId('zoom-in').onclick = (): void => viewer.zoomBy(ZOOM_STEP);
  byId('zoom-out').onclick = (): void => viewer.zoomBy(1 / ZOOM_STEP);
  byId('map').onclick = (): void => viewer.toggleMap();
  roomList.onchange = (): void => viewer.choose(roomList, { room: roomList.value });
  objectList.onchange = (): void => viewer.choose(objectList, { selected: objectList.value });
  scrubber.oninput = (): void => viewer.seek(Number(scrubber.value));
  document.body.classList.toggle('live', !!replay.isLive);
}

async function start(): Promise<void> {
  const replay = JSON.parse(byId('replay').textContent) as Replay;
  document.title = replay.title;
  byId('title').textContent = replay.title;
  const [text] = await Promise.all([unpack(replay.index), loadSprites()]);
  const index = JSON.parse(text) as Index;
  const viewer = new Viewer(replay, index);
  wireControls(viewer, replay);
  showKey(replay.players);
  if (replay.isLive) void followLiveGame(replay, index, () => viewer.grow());
  await viewer.run();
}

void start();
