// Draws a room. The canvas is scaled so that a tile is one unit, with its centre on the whole numbers.
import type { ReplayObject } from '../replay';

type Pen = CanvasRenderingContext2D;

export const SIZE = 50;

const GROUND = ['#2b2f36', '#0d0f12', '#2f3a26', '#0d0f12'];
const OWNERS = ['#58a6ff', '#d2a8ff', '#56d4bc'];
const HOSTILE = '#ff7b72';
const ENERGY = '#ffd866';

interface Style {
  /** A higher layer is drawn on top of a lower one. */
  layer: number;
  size: number;
  colour?: string;
  isRound?: boolean;
  letter?: string;
}

const STYLES: Record<string, Style | undefined> = {
  road: { layer: 0, size: 0.45, colour: '#59616c', isRound: true },
  container: { layer: 1, size: 0.7, colour: '#8b7d4a' },
  constructedWall: { layer: 1, size: 0.9, colour: '#4b5563' },
  extension: { layer: 2, size: 0.6, isRound: true },
  source: { layer: 2, size: 0.9, colour: ENERGY, letter: '' },
  mineral: { layer: 2, size: 0.9, colour: '#adb5bd', isRound: true, letter: 'M' },
  spawn: { layer: 2, size: 1.2, isRound: true, letter: 'S' },
  storage: { layer: 2, size: 1.1, letter: 'St' },
  terminal: { layer: 2, size: 1.1, letter: 'Te' },
  lab: { layer: 2, size: 0.9, isRound: true, letter: 'La' },
  constructionSite: { layer: 3, size: 0.5, colour: '#7ee78766', isRound: true },
  ruin: { layer: 3, size: 0.4, colour: '#6b7684' },
  tombstone: { layer: 3, size: 0.35, colour: '#9aa4b1' },
  energy: { layer: 4, size: 0.4, colour: ENERGY, isRound: true },
  creep: { layer: 5, size: 0.85, isRound: true },
  rampart: { layer: 6, size: 1, colour: '#3fb95055' },
};

const BEAMS: [RegExp, string][] = [
  [/attack/i, HOSTILE],
  [/heal/i, '#7ee787'],
  [/./, ENERGY],
];

const styleOf = ({ type }: ReplayObject): Style =>
  STYLES[type] ?? { layer: 2, size: 0.95, letter: type[0].toUpperCase() };
const pointOf = (tile: number): [x: number, y: number] => [tile % SIZE, Math.floor(tile / SIZE)];

export const byLayer = (a: ReplayObject, b: ReplayObject): number => styleOf(a).layer - styleOf(b).layer;

function fillShape(pen: Pen, tile: number, size: number, colour: string, isRound = false): void {
  const [x, y] = pointOf(tile);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - size / 2, y - size / 2, size, size, isRound ? size / 2 : size / 8);
  pen.fill();
}

function drawObject(pen: Pen, object: ReplayObject, players: readonly string[]): void {
  const { type, tile, owner, contents, hits = 0, hitsMax = 0, name = '' } = object;
  const { size, colour, isRound, letter } = styleOf(object);
  const [x, y] = pointOf(tile);
  const ownerColour = owner ? (OWNERS[players.indexOf(owner)] ?? HOSTILE) : '#8b949e';
  const isCreep = type === 'creep';
  fillShape(pen, tile, size, colour ?? ownerColour, isRound);
  if (!colour && !isCreep) fillShape(pen, tile, size - 0.18, contents ? ENERGY : '#adb5bd', isRound);
  if (isCreep && contents) fillShape(pen, tile, size - 0.3, ENERGY, true);
  Object.assign(pen, { fillStyle: '#14171c', font: '600 0.6px sans-serif', textAlign: 'center' });
  pen.fillText(isCreep ? ([...name][0] ?? '') : (letter ?? ''), x, y + 0.2);
  pen.fillStyle = HOSTILE;
  if (isCreep && hits < hitsMax) pen.fillRect(x - 0.5, y - 0.6, 1 - hits / hitsMax, 0.15);
}

function drawBeam(pen: Pen, { tile, targetTile, action = '' }: ReplayObject): void {
  if (targetTile === undefined) return;
  Object.assign(pen, { strokeStyle: BEAMS.find(([kind]) => kind.test(action))?.[1], lineWidth: 0.08 });
  pen.beginPath();
  pen.moveTo(...pointOf(tile));
  pen.lineTo(...pointOf(targetTile));
  pen.stroke();
}

export function drawRoom(
  pen: Pen,
  terrain: string,
  objects: readonly ReplayObject[],
  players: readonly string[],
): void {
  const scale = pen.canvas.width / SIZE;
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  [...terrain].forEach((digit, tile) => {
    const [x, y] = pointOf(tile);
    pen.fillStyle = GROUND[Number(digit)];
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  });
  for (const object of objects.toSorted(byLayer)) drawObject(pen, object, players);
  for (const object of objects) drawBeam(pen, object);
}

export function drawSelection(pen: Pen, { tile }: ReplayObject): void {
  const [x, y] = pointOf(tile);
  Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 0.12 });
  pen.strokeRect(x - 0.7, y - 0.7, 1.4, 1.4);
}
