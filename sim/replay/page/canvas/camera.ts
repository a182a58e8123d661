// Which part of the world the canvas shows. The rooms lie side by side, so far out they are a map.
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import { type Position, ROOM_SIZE, tileOf } from '../../../geometry/terrain';
import { roomAt } from '../../../geometry/world-map';
import type { Place } from '../data/story';
import type { Framing } from '../data/view';
import { originOf, pointOf } from './pen';

/** Pixels for a tile: the limits of the zoom, and the least at which a room is read, and at which a finger hits one. */
const ZOOM = { least: 0.2, most: 90, legible: 11, tapped: 18 };

/** With fewer pixels for a tile than this share of a whole room's, it is the map. */
const MAP_SHARE = 0.55;

/** A followed creep may come this near to the edge, as a share of the canvas. */
const MARGIN = 0.12;

/** Framings that differ by less are the same. */
const SAME_TILES = 0.01;

const MIDDLE = tileOf({ x: ROOM_SIZE / 2, y: ROOM_SIZE / 2 });

function middleOf(room: string): Position {
  const { x, y } = originOf(room);
  return { x: x + (ROOM_SIZE - 1) / 2, y: y + (ROOM_SIZE - 1) / 2 };
}

export class Camera {
  transform: ZoomTransform = zoomIdentity;
  /** In the world's coordinates, and as it was before the canvas last changed its size. */
  private framing: Framing = [0, 0, ROOM_SIZE];
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>().scaleExtent([ZOOM.least, ZOOM.most]).clickDistance(5);

  /** `moved` is told whether the user has dragged or zoomed, as against a call here. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    moved: (isByUser: boolean) => void,
  ) {
    this.behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      this.transform = transform;
      const middle = transform.invert([canvas.clientWidth / 2, canvas.clientHeight / 2]);
      this.framing = [...middle, (ROOM_SIZE * this.wholeRoom) / transform.k];
      moved(!!sourceEvent);
    });
    // Two clicks select what lies under the first object.
    select(canvas).call(this.behaviour).on('dblclick.zoom', null);
  }

  get isMap(): boolean {
    return this.transform.k < this.wholeRoom * MAP_SHARE;
  }

  get middle(): Place {
    return this.placeAt(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2);
  }

  /** The tile under a point of the canvas. */
  placeAt(left: number, top: number): Place {
    const [x, y] = this.transform.invert([left, top]).map(Math.round);
    const room = roomAt({ x: Math.floor(x / ROOM_SIZE), y: Math.floor(y / ROOM_SIZE) });
    const origin = originOf(room);
    return { room, tile: tileOf({ x: x - origin.x, y: y - origin.y }) };
  }

  isInSight(room: string): boolean {
    const { x, y } = originOf(room);
    const [left, top] = this.transform.apply([x - 0.5, y - 0.5]);
    const [right, bottom] = this.transform.apply([x + ROOM_SIZE - 0.5, y + ROOM_SIZE - 0.5]);
    if (right <= 0 || bottom <= 0) return false;
    return left < this.canvas.clientWidth && top < this.canvas.clientHeight;
  }

  showsWidthOf(room: string): boolean {
    const { x } = originOf(room);
    const [left, right] = [x, x + ROOM_SIZE - 1].map(each => this.transform.applyX(each));
    return left >= 0 && right <= this.canvas.clientWidth;
  }

  /** Undefined if the camera shows just the whole room. */
  framingIn(room: string): Framing | undefined {
    const [x, y, tiles] = this.framing;
    const middle = middleOf(room);
    const isWhole = [x - middle.x, y - middle.y, tiles - ROOM_SIZE].every(gap => Math.abs(gap) < SAME_TILES);
    if (isWhole) return undefined;
    const origin = originOf(room);
    return [x - origin.x, y - origin.y, tiles];
  }

  showFraming(room: string, [x, y, tiles]: Framing): void {
    const origin = originOf(room);
    this.framing = [x + origin.x, y + origin.y, tiles];
    this.keepFraming();
  }

  /** Call it when the canvas has changed its size. */
  keepFraming(): void {
    const [x, y, tiles] = this.framing;
    this.centre({ x, y }, Math.min(ZOOM.most, Math.max(ZOOM.least, (ROOM_SIZE * this.wholeRoom) / tiles)));
  }

  /** Shows the whole room where that can be read, and otherwise the part round `tile`. */
  showRoom(room: string, tile = MIDDLE, keepsZoom = true): void {
    const { wholeRoom } = this;
    let scale = wholeRoom >= ZOOM.legible ? wholeRoom : ZOOM.tapped;
    if (keepsZoom && !this.isMap) scale = Math.max(scale, this.transform.k);
    if (scale > wholeRoom) this.centre(pointOf({ room, tile }), scale);
    else this.centre(middleOf(room), scale);
  }

  showMap(rooms: readonly string[]): void {
    const xs = rooms.map(room => originOf(room).x);
    const ys = rooms.map(room => originOf(room).y);
    const left = Math.min(...xs);
    const right = Math.max(...xs) + ROOM_SIZE;
    const top = Math.min(...ys);
    const bottom = Math.max(...ys) + ROOM_SIZE;
    const { clientWidth, clientHeight } = this.canvas;
    const scale =
      0.95 * Math.min(clientWidth / (right - left), clientHeight / (bottom - top), this.wholeRoom * MAP_SHARE);
    this.centre({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale);
  }

  /** Moves only if the place is near the edge of a view that is closer than a whole room. */
  keepInSight(place: Place): void {
    if (this.isMap) return;
    const point = pointOf(place);
    const [left, top] = this.transform.apply([point.x, point.y]);
    const shares = [left / this.canvas.clientWidth, top / this.canvas.clientHeight];
    const margin = this.transform.k > this.wholeRoom ? MARGIN : 0;
    if (shares.some(share => share < margin || share > 1 - margin)) this.showRoom(place.room, place.tile);
  }

  /** Closes in on `place`, if one is given. */
  zoomBy(factor: number, place?: Place): void {
    this.behaviour.scaleBy(select(this.canvas), factor);
    if (place && this.transform.k > this.wholeRoom) this.centre(pointOf(place), this.transform.k);
  }

  private get wholeRoom(): number {
    return Math.min(this.canvas.clientWidth, this.canvas.clientHeight) / ROOM_SIZE;
  }

  private centre({ x, y }: Position, scale: number): void {
    const { clientWidth, clientHeight } = this.canvas;
    this.behaviour.transform(
      select(this.canvas),
      zoomIdentity
        .translate(clientWidth / 2, clientHeight / 2)
        .scale(scale)
        .translate(-x, -y),
    );
  }
}
