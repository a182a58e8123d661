// The colours and the plain shapes. The canvas is scaled so that a tile is one unit, with its centre on whole numbers.
import { coordinatesOf } from '../../../geometry/world-map';
import { type Position, ROOM_SIZE } from '../../../geometry/terrain';
import { positionOf } from '../../words';
import type { Place } from '../data/story';

export type Pen = CanvasRenderingContext2D;

export const COLOURS = {
  dark: '#181818',
  grey: '#555555',
  energy: '#ffe56d',
  goods: '#ffffff',
  power: '#f41f33',
  hostile: '#f55b4f',
  heal: '#65fd62',
  claim: '#b99cfb',
};

/** The first player has the game's green for one's own, and the second its red. */
const OWNERS = ['#8fbb93', COLOURS.hostile, '#e58bf0', '#6db3f2'];

export function ownerColour(owner: string | undefined, players: readonly string[]): string {
  if (!owner) return '#999999';
  return OWNERS[players.indexOf(owner)] ?? COLOURS.hostile;
}

/** A room's first tile in the world. The tutorial's room has no place on the map. */
export function originOf(room: string): Position {
  if (!/^[WE]/.test(room)) return { x: 0, y: 0 };
  const { x, y } = coordinatesOf(room);
  return { x: x * ROOM_SIZE, y: y * ROOM_SIZE };
}

export function pointOf({ room, tile }: Place): Position {
  const origin = originOf(room);
  const { x, y } = positionOf(tile);
  return { x: origin.x + x, y: origin.y + y };
}

/** Draws with the origin moved to a point, and leaves the pen as it was. */
export function at(pen: Pen, { x, y }: Position, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function disc(pen: Pen, radius: number, colour: string, y = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A ring, or the part of one between two turns from the top. */
export function ring(pen: Pen, radius: number, width: number, colour: string, [from, to] = [0, 1]): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.beginPath();
  pen.arc(0, 0, radius, (from - 0.25) * 2 * Math.PI, (to - 0.25) * 2 * Math.PI);
  pen.stroke();
}

/** A rectangle round the origin, or the lowest share of one. */
export function box(pen: Pen, width: number, height: number, colour: string, share = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(-width / 2, height / 2 - height * share, width, height * share);
}

export function line(
  pen: Pen,
  points: readonly Position[],
  width: number,
  colour: string,
  dashes: number[] = [],
): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.setLineDash(dashes);
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
  pen.lineCap = 'butt';
}

/** Browsers set tiny fonts badly, so text is set at this size and scaled. */
const FONT_PIXELS = 20;

/** Outlined text, which can be read on any ground. */
export function label(pen: Pen, text: string, point: Position, size: number, colour: string): void {
  at(pen, point, () => {
    pen.scale(size / FONT_PIXELS, size / FONT_PIXELS);
    Object.assign(pen, {
      font: `600 ${FONT_PIXELS}px sans-serif`,
      textAlign: 'center',
      lineWidth: 5,
      lineJoin: 'round',
      strokeStyle: '#000000',
      fillStyle: colour,
    });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  });
}
