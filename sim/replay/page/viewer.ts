// Holds the view, and shows it: on the canvas, in the panels and in the address.
import type { Index, Replay, ReplayObject } from '../replay';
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
import { hideTooltip, showTooltip } from './panels/tooltip';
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

/** Where the camera looks in a room that it cannot show whole: at the selection, or else at a spawn. */
function focusOf(scene: Scene): ReplayObject | undefined {
  const selected = whereIs(scene);
  if (selected?.room === scene.room) return selected;
  return scene.byRoom.get(scene.room)?.find(([, { type }]) => type === 'spawn')?.[1];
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
    new ResizeObserver(() => this.resized()).observe(this.canvas);
    window.onhashchange = ({ newURL }): void => this.followAddress(new URL(newURL).hash);
  }

  readonly visit: Visit = changes => {
    this.writeAddress('replaceState');
    // The selection would lead back to its own room.
    if (this.leavesSelection(changes)) this.show({ selected: '', ...changes });
    else this.show(changes);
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
    this.camera.zoomBy(factor, this.selectedInRoom());
    this.cameraMoved(true);
  }

  toggleMap(): void {
    if (this.camera.isMap) this.show({ room: this.view.room });
    else this.camera.showMap(Object.keys(this.replay.rooms));
  }

  togglePlay(): void {
    this.isPlaying = !this.isPlaying;
    if (this.view.tick === this.replay.lastTick) this.change({ tick: 0 });
    else this.change({});
  }

  async run(): Promise<never> {
    let last = performance.now();
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      if (this.isPlaying) this.advance(now - last);
      last = now;
      if (this.isStale) await this.render().catch(showFailure);
    }
  }

  private advance(elapsedMs: number): void {
    const ticksPerSecond = Number(byId<HTMLSelectElement>('speed').value);
    const frameMs = Math.min(LONGEST_FRAME_MS, Math.max(0, elapsedMs));
    this.fraction += (ticksPerSecond * frameMs) / 1000;
    if (this.fraction >= 1) this.change({ tick: this.view.tick + Math.floor(this.fraction) });
    this.fraction %= 1;
  }

  private leavesSelection({ room }: Partial<View>): boolean {
    if (!room || !this.scene) return false;
    return room !== whereIs(this.scene)?.room;
  }

  private selectedInRoom(): ReplayObject | undefined {
    if (!this.scene) return undefined;
    const selected = whereIs(this.scene);
    if (selected?.room !== this.view.room) return undefined;
    return selected;
  }

  private resized(): void {
    this.due = 'room';
    this.change({});
  }

  private followAddress(address: string): void {
    this.address = address;
    this.show(viewAt(address, this.replay));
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
    const isFollowing = changes.tick !== undefined && byId<HTMLInputElement>('follow').checked;
    if (changes.selected || isFollowing) this.due ??= 'selection';
    this.isStale = true;
    this.addressTimer ??= setTimeout(() => {
      this.addressTimer = undefined;
      this.writeAddress('replaceState');
    }, ADDRESS_MS);
  }

  private writeAddress(how: 'pushState' | 'replaceState'): void {
    const address = addressOf(this.view);
    if (address === this.address) return;
    this.address = address;
    history[how](null, '', address);
  }

  private cameraMoved(isByUser: boolean): void {
    this.isStale = true;
    if (!isByUser || this.camera.isMap) return;
    const { room } = this.camera.middle;
    if (this.replay.rooms[room]) this.change({ room });
  }

  private listenToPointer(): void {
    const { canvas } = this;
    canvas.onpointermove = ({ offsetX, offsetY }): void => this.pointAt([offsetX, offsetY]);
    canvas.onpointerleave = (): void => this.pointAt(undefined);
    canvas.onclick = ({ offsetX, offsetY }): void => this.click(offsetX, offsetY);
  }

  private pointAt(hover: [left: number, top: number] | undefined): void {
    this.hover = hover;
    this.isStale = true;
  }

  private click(left: number, top: number): void {
    const { scene, camera } = this;
    let view: Partial<View> | undefined;
    if (scene) view = viewAfterClick(scene, camera.placeAt(left, top), camera.isMap);
    if (view) this.visit(view);
    // A finger does not hover, so its tap is told why it leads nowhere.
    else this.pointAt([left, top]);
  }

  private aimCamera(scene: Scene, due: 'room' | 'selection'): void {
    if (due === 'room') this.camera.showRoom(scene.room, focusOf(scene)?.tile);
    else this.followSelection(scene);
  }

  private followSelection(scene: Scene): void {
    const selected = whereIs(scene);
    if (!selected) return;
    if (selected.room === scene.room) {
      this.camera.keepInSight(selected);
      return;
    }
    scene.room = selected.room;
    this.change({ room: selected.room });
    if (!this.camera.isMap) this.camera.showRoom(selected.room, selected.tile);
  }

  private async render(): Promise<void> {
    const { camera, canvas, due, view } = this;
    this.isStale = false;
    this.due = undefined;
    const scene = await this.scenes.sceneOf(view);
    this.scene = scene;
    // A view that was chosen meanwhile must not be overruled, so the camera waits for the next frame.
    if (due && view === this.view) this.aimCamera(scene, due);
    else if (due === 'room') this.due = due;
    else this.due ??= due;
    const { visuals, notes } = await this.overlaysOf(scene);
    drawWorld(canvas.getContext('2d')!, camera, scene, visuals);
    fill(byId('notes'), this.noteLines(scene, notes));
    this.showHover(scene);
    showDetails(scene, this.visit);
    if (!this.isPlaying || document.activeElement === byId('objects')) listObjects(scene);
    this.markCharts(scene.tick);
    this.showControls(scene.tick);
  }

  private noteLines({ tick, room }: Scene, overlayNotes: readonly string[]): HTMLElement[] {
    if (this.camera.isMap) return [];
    const notes = [...overlayNotes];
    const firstTick = this.replay.rooms[room]?.firstTick ?? 0;
    if (tick < firstTick)
      notes.unshift(`No player has been in ${room} yet. It is recorded from tick ${count(firstTick)}.`);
    return notes.map(note => element('li', {}, note));
  }

  private showHover(scene: Scene): void {
    const { camera, hover, canvas } = this;
    if (hover) showTooltip(describePlace(scene, camera.placeAt(...hover), camera.isMap), hover, canvas);
    else hideTooltip();
  }

  private showControls(tick: number): void {
    byId<HTMLSelectElement>('room').value = this.view.room;
    byId<HTMLInputElement>('scrubber').value = String(this.view.tick);
    byId('play').textContent = this.isPlaying ? 'Pause' : 'Play';
    byId('tick').textContent = `Tick ${count(tick)} of ${count(this.replay.lastTick)}`;
  }
}
