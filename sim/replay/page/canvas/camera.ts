// Which part of the world the canvas shows. The rooms lie side by side, so far out they are a map.
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom';
import { type Position, ROOM_SIZE, tileOf } from '../../../geometry/terrain';
import { roomAt } from '../../../geometry/world-map';
import type { Place } from '../data/story';
import { originOf, pointOf } from './pen';

/** Pixels for a tile: the limits of the zoom, and the least at which a room is read, and at which a finger hits one. */
const ZOOM = { least: 0.2, most: 90, legible: 11, tapped: 18 };

/** With fewer pixels for a tile than this share of a whole room's, it is the map. */
const MAP_SHARE = 0.55;

/** A followed creep may come this near to the edge, as a share of the canvas. */
const MARGIN = 0.12;

const MIDDLE = tileOf({ x: ROOM_SIZE / 2, y: ROOM_SIZE / 2 });

function middleOf(room: string): Position {
  const { x, y } = originOf(room);
  return { x: x + (ROOM_SIZE - 1) / 2, y: y + (ROOM_SIZE - 1) / 2 };
}

export class Camera {
  transform: ZoomTransform = zoomIdentity;
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>().scaleExtent([ZOOM.least, ZOOM.most]).clickDistance(5);

  /** `moved` is told whether the user has dragged or zoomed, as against a call here. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    moved: (isByUser: boolean) => void,
  ) {
    this.behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      this.transform = transform;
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

  /** Shows the whole room where that can be read, and otherwise the part round `tile`. A closer zoom is kept. */
  showRoom(room: string, tile = MIDDLE): void {
    const { wholeRoom } = this;
    let scale = wholeRoom >= ZOOM.legible ? wholeRoom : ZOOM.tapped;
    if (!this.isMap) scale = Math.max(scale, this.transform.k);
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
