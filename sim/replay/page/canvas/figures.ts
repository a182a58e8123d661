// The damage and the mending of a tick, as figures beside their tiles.
import type { Position } from '../../../geometry/terrain';
import type { Act } from '../../replay';
import { objectIn } from '../../tick';
import { count } from '../../words';
import { blowsByVictim, totalsOf } from '../data/blows';
import type { Scene } from '../data/scene';
import { COLOURS, label, type Pen, pointOf } from './pen';

/** Figures are about this many pixels high at any zoom, and a digit is this share of that wide. */
const FIGURE = { pixels: 11, digit: 0.66 };

/** A figure moves by up to this many lines to be clear of the others. The Fight tab has those that find no place. */
const MOST_LINES = 4;

interface Figure extends Position {
  width: number;
}

/** A rampart and what is under it have one figure between them. */
function blowsByTile(scene: Scene): Map<number, Act[]> {
  const tiles = new Map<number, Act[]>();
  for (const [id, acts] of blowsByVictim(scene, scene.room)) {
    const { tile } = objectIn(scene, id)!;
    tiles.set(tile, [...(tiles.get(tile) ?? []), ...acts]);
  }
  return tiles;
}

export function drawFigures(pen: Pen, scene: Scene, zoom: number): void {
  const size = FIGURE.pixels / zoom;
  const written: Figure[] = [];
  const isClear = ({ x, y, width }: Figure): boolean =>
    written.every(other => Math.abs(other.x - x) >= (other.width + width) / 2 || Math.abs(other.y - y) >= size * 0.99);
  function write(text: string, { x, y }: Position, direction: number, colour: string): void {
    const width = text.length * size * FIGURE.digit;
    const places = Array.from({ length: MOST_LINES }, (_, line) => ({ x, y: y + direction * line * size, width }));
    const place = places.find(isClear);
    if (!place) return;
    written.push(place);
    label(pen, text, place, size, colour);
  }
  const tiles = [...blowsByTile(scene)].map(([tile, acts]) => ({ tile, ...totalsOf(acts) }));
  for (const { tile, damage, mending } of tiles.sort((a, b) => b.damage - a.damage)) {
    const { x, y } = pointOf({ room: scene.room, tile });
    if (damage > 0) write(`−${count(damage)}`, { x, y: y - 0.9 }, -1, COLOURS.hostile);
    if (mending > 0) write(`+${count(mending)}`, { x, y: y + 0.7 + size }, 1, COLOURS.heal);
  }
}
