// Holds the view, and shows it: on the canvas, in the panels and in the address.
import type { Index, Replay, ReplayObject } from '../replay';
import { Address } from './address';
import { Camera } from './canvas/camera';
import { drawWorld } from './canvas/world';
import { Clock } from './clock';
import { type Scene, Scenes, whereIs } from './data/scene';
import { addressOf, LIVE, type Move, tickWithin, type View, viewAt, type Visit } from './data/view';
import { type Arrival, focusOf } from './focus';
import type { Controls } from './keyboard';
import { byId } from './panels/dom';
import { Panels, showFailure } from './panels/panels';
import { hideTooltip, showTooltip } from './panels/tooltip';
import { describePlace, viewAfterClick } from './pointer';

/** What the camera has yet to do: show the view's room, or only keep the selection in sight. */
type Aim = 'selection' | (Arrival & { keepsZoom: boolean });

export class Viewer implements Controls {
  private view: View;
  private scene?: Scene;
  private isStale = true;
  private aim?: Aim;
  private hover?: [left: number, top: number];
  /** The list that made the last step of the history. */
  private lastList?: HTMLElement;
  private readonly canvas = byId<HTMLCanvasElement>('view');
  private readonly clock = new Clock();
  private readonly camera = new Camera(this.canvas, isByUser => this.cameraMoved(isByUser));
  private readonly address: Address;
  private readonly scenes: Scenes;
  private readonly panels: Panels;

  constructor(
    private readonly replay: Replay,
    index: Index,
  ) {
    this.view = viewAt(location.hash, replay);
    this.scenes = new Scenes(replay, index);
    this.panels = new Panels(replay, index, this.visit, changes => this.adjust(changes));
    this.address = new Address(
      () => addressOf({ ...this.view, framing: this.framing }, replay),
      address => this.restore(viewAt(address, replay)),
    );
    this.restore(this.view);
    this.listenToPointer();
    new ResizeObserver(() => this.resized()).observe(this.canvas);
  }

  readonly visit: Visit = move => this.asStep(() => this.show(move));

  /** Keys pass through many options of a list, and Back undoes them all at once. */
  choose(list: HTMLElement, move: Move): void {
    if (list === this.lastList) this.show(move);
    else this.visit(move);
    this.lastList = list;
  }

  /** Goes to a tick, as a move that Back passes over. */
  seek(tick: number): void {
    this.clock.isPlaying = false;
    this.change({ tick });
  }

  step(ticks: number): void {
    this.seek(this.tick + ticks);
  }

  zoomBy(factor: number): void {
    this.camera.zoomBy(factor, this.selectedInRoom());
    this.cameraMoved(true);
  }

  toggleMap(): void {
    if (this.camera.isMap) this.visit({ room: this.view.room });
    else this.asStep(() => this.camera.showMap(Object.keys(this.replay.rooms)));
  }

  togglePlay(): void {
    const { clock, replay, tick } = this;
    if (this.isRunning) return this.seek(tick);
    clock.isPlaying = true;
    if (tick < replay.lastTick) this.change({});
    else this.change({ tick: replay.isLive ? LIVE : replay.firstTick });
  }

  /** Call it when a live game has added to the replay. */
  grow(): void {
    this.panels.grow();
    if (!this.replay.rooms[this.view.room]) this.restore(viewAt('', this.replay));
    this.change(this.view.tick === LIVE ? { tick: LIVE } : {});
  }

  async run(): Promise<never> {
    for (;;) {
      const ticks = await this.clock.nextFrame();
      if (ticks > 0) this.change({ tick: this.tick + ticks });
      if (this.isStale) await this.render().catch(showFailure);
    }
  }

  private get tick(): number {
    return tickWithin(this.replay, this.view.tick);
  }

  private get isRunning(): boolean {
    return this.clock.isPlaying || this.view.tick === LIVE;
  }

  /** A camera that is about to show a room has no framing yet. */
  private get framing(): View['framing'] {
    if (typeof this.aim === 'object') return undefined;
    return this.camera.framingIn(this.view.room);
  }

  private selectedInRoom(): ReplayObject | undefined {
    const selected = this.scene && whereIs(this.scene);
    if (selected?.room !== this.view.room) return undefined;
    return selected;
  }

  private asStep(act: () => void): void {
    this.lastList = undefined;
    this.address.write('replaceState');
    act();
    this.address.write('pushState');
  }

  /** A change of the panels is no step, and is in the address at once. */
  private adjust(changes: Partial<View>): void {
    this.change(changes);
    this.address.write('replaceState');
  }

  private resized(): void {
    if (this.framing) this.camera.keepFraming();
    else this.aim ??= { from: this.view.room, keepsZoom: false };
    this.isStale = true;
  }

  private restore({ framing, ...view }: View): void {
    this.lastList = undefined;
    this.show(view);
    this.aim = framing ? undefined : { from: view.room, keepsZoom: false };
    if (framing) this.camera.showFraming(view.room, framing);
  }

  private show({ entrance, ...changes }: Move): void {
    if (changes.tick !== undefined) this.clock.isPlaying = false;
    if (changes.room) this.aim = { from: this.view.room, entrance, keepsZoom: true };
    this.change(changes);
  }

  /** The camera goes with the selection only from the room that they are both in. */
  private isFollowing(): boolean {
    const { room } = this.view;
    const selected = this.scene && whereIs(this.scene);
    return byId<HTMLInputElement>('follow').checked && (selected?.room ?? room) === room;
  }

  private change(changes: Partial<View>): void {
    const { replay } = this;
    const followsTick = changes.tick !== undefined && this.isFollowing();
    if (changes.selected || followsTick) this.aim ??= 'selection';
    const view = { ...this.view, ...changes };
    const hasCaughtUp = replay.isLive && view.tick > replay.lastTick;
    this.view = { ...view, tick: hasCaughtUp ? LIVE : tickWithin(replay, view.tick) };
    const isAtEnd = replay.isLive ? hasCaughtUp : this.view.tick === replay.lastTick;
    if (isAtEnd) this.clock.isPlaying = false;
    this.isStale = true;
    this.address.replaceSoon();
  }

  private cameraMoved(isByUser: boolean): void {
    const { room } = this.camera.middle;
    const hasPannedThere = isByUser && !this.camera.isMap && !!this.replay.rooms[room];
    if (hasPannedThere) this.view = { ...this.view, room };
    this.isStale = true;
    this.address.replaceSoon();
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
    const move = scene && viewAfterClick(scene, camera.placeAt(left, top), camera.isMap);
    if (move) this.visit(move);
    // A finger does not hover, so its tap is told why it leads nowhere.
    else this.pointAt([left, top]);
  }

  private aimCamera(scene: Scene): void {
    const { aim, camera } = this;
    this.aim = undefined;
    if (aim === 'selection') this.followSelection(scene);
    else if (aim) camera.showRoom(scene.room, focusOf(scene, aim), aim.keepsZoom);
  }

  private followSelection(scene: Scene): void {
    const selected = whereIs(scene);
    if (!selected) return;
    if (selected.room === scene.room) return this.camera.keepInSight(selected);
    scene.room = selected.room;
    this.change({ room: selected.room });
    if (!this.camera.isMap) this.camera.showRoom(selected.room, selected.tile);
  }

  private async render(): Promise<void> {
    const { camera, canvas, view, panels } = this;
    this.isStale = false;
    const scene = await this.scenes.sceneOf({ ...view, tick: this.tick });
    this.scene = scene;
    // A view that was chosen meanwhile must not be overruled, so the camera waits for the next frame.
    if (view === this.view) this.aimCamera(scene);
    const visuals = await panels.show(scene, this.view, { camera, isRunning: this.isRunning });
    drawWorld(canvas.getContext('2d')!, camera, scene, visuals);
    this.showHover(scene);
  }

  private showHover(scene: Scene): void {
    const { camera, hover, canvas } = this;
    if (hover) showTooltip(describePlace(scene, camera.placeAt(...hover), camera.isMap), hover, canvas);
    else hideTooltip();
  }
}
