// Holds the view, and shows it: on the canvas, in the panels and in the address.
import type { Index, Replay } from '../replay';
import { count } from '../words';
import { Camera } from './canvas/camera';
import { drawWorld } from './canvas/world';
import { type Scene, Scenes, whereIs } from './data/scene';
import { addressOf, type View, viewAt, type Visit } from './data/view';
import type { Controls } from './keyboard';
import { addCharts } from './panels/charts';
import { showDetails } from './panels/details';
import { byId, element, fill } from './panels/dom';
import { listObjects } from './panels/object-list';
import { listOverlays, type Shown } from './panels/overlay-list';
import { describePlace, viewAfterClick } from './pointer';

/** Browsers refuse an address that changes more often. */
const ADDRESS_MS = 300;

/** A frame counts as this long at most, so that a tab that was hidden continues from where it was. */
const LONGEST_FRAME_MS = 250;

/** The page goes on, since another tick or overlay may show. */
function showFailure(error: unknown): void {
  console.error(error);
  fill(byId('notes'), [element('li', {}, `This cannot be shown: ${String(error)}`)]);
}

export class Viewer implements Controls {
  private view: View;
  private scene?: Scene;
  private isPlaying = false;
  private isStale = true;
  /** The share of the next tick that has been played. */
  private fraction = 0;
  /** What the camera has yet to do: show the view's room, or only keep the selection in sight. */
  private due?: 'room' | 'selection' = 'room';
  private hover?: [left: number, top: number];
  private addressTimer?: number;
  /** The address that was last written or followed. Writing it again could land on a page that Back has just reached. */
  private address = location.hash;
  private readonly canvas = byId<HTMLCanvasElement>('view');
  private readonly camera: Camera;
  private readonly scenes: Scenes;
  private readonly overlaysOf: (scene: Scene) => Promise<Shown>;
  private readonly markCharts: (tick: number) => void;

  constructor(
    private readonly replay: Replay,
    index: Index,
  ) {
    this.view = viewAt(location.hash, replay);
    this.scenes = new Scenes(replay, index);
    this.camera = new Camera(this.canvas, isByUser => this.cameraMoved(isByUser));
    this.overlaysOf = listOverlays(replay.overlays, () => this.change({}));
    this.markCharts = addCharts(byId('plots'), index.plots, replay.lastTick, this.visit);
    this.listenToPointer();
    new ResizeObserver(() => ((this.due = 'room'), this.change({}))).observe(this.canvas);
    window.onhashchange = ({ newURL }): void => this.show(viewAt((this.address = new URL(newURL).hash), replay));
  }

  readonly visit: Visit = changes => {
    this.writeAddress('replaceState');
    // The selection would lead back to its own room.
    const isLeft = changes.room && this.scene && changes.room !== whereIs(this.scene)?.room;
    this.show({ ...(isLeft && { selected: '' }), ...changes });
    this.writeAddress('pushState');
  };

  /** Goes to a tick, as a move that Back passes over. */
  seek(tick: number): void {
    this.isPlaying = false;
    this.change({ tick });
  }

  step(ticks: number): void {
    this.seek(this.view.tick + ticks);
  }

  zoomBy(factor: number): void {
    const selected = this.scene && whereIs(this.scene);
    this.camera.zoomBy(factor, selected?.room === this.view.room ? selected : undefined);
    this.cameraMoved(true);
  }

  toggleMap(): void {
    if (this.camera.isMap) this.show({ room: this.view.room });
    else this.camera.showMap(Object.keys(this.replay.rooms));
  }

  togglePlay(): void {
    this.isPlaying = !this.isPlaying;
    this.change(this.view.tick === this.replay.lastTick ? { tick: 0 } : {});
  }

  async run(): Promise<never> {
    const speed = byId<HTMLSelectElement>('speed');
    for (let last = performance.now(); ;) {
      const now = await new Promise(requestAnimationFrame);
      if (this.isPlaying)
        this.fraction += (Number(speed.value) * Math.min(LONGEST_FRAME_MS, Math.max(0, now - last))) / 1000;
      if (this.fraction >= 1) this.change({ tick: this.view.tick + Math.floor(this.fraction) });
      [last, this.fraction] = [now, this.fraction % 1];
      if (this.isStale) await this.render().catch(showFailure);
    }
  }

  private show(changes: Partial<View>): void {
    if (changes.tick !== undefined) this.isPlaying = false;
    if (changes.room) this.due = 'room';
    this.change(changes);
  }

  private change(changes: Partial<View>): void {
    const view = { ...this.view, ...changes };
    this.view = { ...view, tick: Math.min(this.replay.lastTick, Math.max(0, view.tick)) };
    if (this.view.tick === this.replay.lastTick) this.isPlaying = false;
    if (changes.selected || (changes.tick !== undefined && byId<HTMLInputElement>('follow').checked))
      this.due ??= 'selection';
    this.isStale = true;
    this.addressTimer ??= setTimeout(() => {
      this.addressTimer = undefined;
      this.writeAddress('replaceState');
    }, ADDRESS_MS);
  }

  private writeAddress(how: 'pushState' | 'replaceState'): void {
    const address = addressOf(this.view);
    if (address !== this.address) history[how](null, '', (this.address = address));
  }

  private cameraMoved(isByUser: boolean): void {
    const { room } = this.camera.middle;
    if (isByUser && !this.camera.isMap && this.replay.rooms[room]) this.change({ room });
    else this.isStale = true;
  }

  private listenToPointer(): void {
    const { canvas, camera } = this;
    const point = (hover?: [number, number]): void => void Object.assign(this, { hover, isStale: true });
    canvas.onpointermove = ({ offsetX, offsetY }): void => point([offsetX, offsetY]);
    canvas.onpointerleave = (): void => point();
    canvas.onclick = ({ offsetX, offsetY }): void => {
      const view = this.scene && viewAfterClick(this.scene, camera.placeAt(offsetX, offsetY), camera.isMap);
      if (view) this.visit(view);
      // A finger does not hover, so its tap is told why it leads nowhere.
      else point([offsetX, offsetY]);
    };
  }

  private aimCamera(scene: Scene, due: 'room' | 'selection'): void {
    const { camera } = this;
    const selected = whereIs(scene);
    const hasLeft = due === 'selection' && selected && selected.room !== scene.room;
    if (hasLeft) this.change({ room: (scene.room = selected.room) });
    const spawn = scene.byRoom.get(scene.room)?.find(([, { type }]) => type === 'spawn')?.[1];
    if (due === 'room' || (hasLeft && !camera.isMap))
      camera.showRoom(scene.room, (selected?.room === scene.room ? selected : spawn)?.tile);
    else if (selected) camera.keepInSight(selected);
  }

  private async render(): Promise<void> {
    const { camera, canvas, replay, due, view } = this;
    [this.isStale, this.due] = [false, undefined];
    const scene = (this.scene = await this.scenes.sceneOf(view));
    // A view that was chosen meanwhile must not be overruled.
    if (due && view === this.view) this.aimCamera(scene, due);
    else this.due = due === 'room' ? due : (this.due ?? due);
    const { visuals, notes } = await this.overlaysOf(scene);
    drawWorld(canvas.getContext('2d')!, camera, scene, visuals);
    const { tick, room } = scene;
    const firstTick = replay.rooms[room]?.firstTick ?? 0;
    if (tick < firstTick)
      notes.unshift(`No player has been in ${room} yet. It is recorded from tick ${count(firstTick)}.`);
    fill(byId('notes'), camera.isMap ? [] : notes.map(note => element('li', {}, note)));
    this.showTooltip(scene);
    showDetails(scene, this.visit);
    if (!this.isPlaying || document.activeElement === byId('objects')) listObjects(scene);
    this.markCharts(tick);
    byId<HTMLSelectElement>('room').value = this.view.room;
    byId<HTMLInputElement>('scrubber').value = String(this.view.tick);
    byId('play').textContent = this.isPlaying ? 'Pause' : 'Play';
    byId('tick').textContent = `Tick ${count(tick)} of ${count(replay.lastTick)}`;
  }

  private showTooltip(scene: Scene): void {
    const [tooltip, { camera, hover, canvas }] = [byId('tooltip'), this];
    tooltip.hidden = !hover;
    if (!hover) return;
    tooltip.textContent = describePlace(scene, camera.placeAt(...hover), camera.isMap);
    const [left, top] = hover;
    tooltip.style.left = `${Math.max(0, Math.min(left + 14, canvas.clientWidth - tooltip.offsetWidth))}px`;
    tooltip.style.top = `${top + 18 + tooltip.offsetHeight > canvas.clientHeight ? top - tooltip.offsetHeight - 8 : top + 18}px`;
  }
}
