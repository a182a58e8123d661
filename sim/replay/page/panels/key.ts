// The key: each shape and colour, drawn as the room draws it.
import type { ReplayObject } from '../../replay';
import { typeName } from '../../words';
import { PART_COLOURS } from '../canvas/creeps';
import { MARKS } from '../canvas/marks';
import { box, COLOURS, line, ownerColour, type Pen, ring } from '../canvas/pen';
import { drawObject } from '../canvas/room';
import { SHAPES } from '../canvas/structures';
import { GROUND } from '../canvas/terrain';
import { byId, element } from './dom';

const PIXELS = 64;
const TILES = 2.2;

/** The ends of a sample line. */
const ENDS = [
  { x: -0.8, y: 0 },
  { x: 0.8, y: 0 },
];

function entry(name: string, draw: (pen: Pen) => void): HTMLElement {
  const canvas = element('canvas', { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext('2d')!;
  canvas.style.background = GROUND.plain;
  pen.setTransform(PIXELS / TILES, 0, 0, PIXELS / TILES, PIXELS / 2, PIXELS / 2);
  draw(pen);
  return element('li', {}, canvas, name);
}

export function showKey(players: readonly string[]): void {
  const sample = { room: '', tile: 0, owner: players[0], level: 3, contents: '35 energy', capacity: 50 };
  const object = (name: string, fields: Partial<ReplayObject> & { type: string }): HTMLElement =>
    entry(name, pen => drawObject(pen, { ...sample, ...fields }, players));
  const stroke = (name: string, colour: string, dashes?: number[]): HTMLElement =>
    entry(name, pen => line(pen, ENDS, 0.16, colour, dashes));
  const creep = { type: 'creep', contents: undefined };
  byId('key').append(
    ...[...players, 'Invader'].map(owner => object(`${owner}'s creep`, { ...creep, owner, body: '4 work, 4 move' })),
    ...Object.keys(PART_COLOURS).map(part => object(part.toUpperCase(), { ...creep, body: `12 ${part}` })),
    object('boosted parts', { ...creep, body: '12 attack (XUH2O)' }),
    object('carrying energy', { type: 'creep', body: '8 carry' }),
    ...[...Object.keys(SHAPES), 'rampart', 'road'].map(type =>
      object(typeName(type), { type, subtype: type === 'energy' ? 'energy' : 'U' }),
    ),
    stroke('work or transfer', COLOURS.energy),
    stroke('attack or dismantle', COLOURS.hostile),
    stroke('heal', COLOURS.heal),
    stroke('the way behind', `${MARKS.way}77`),
    stroke('the way ahead', MARKS.way, [0.1, 0.3]),
    entry("a nuke's blast", pen => box(pen, 1.6, 1.6, MARKS.blast)),
    entry('the target', pen => ring(pen, 0.8, 0.16, MARKS.target)),
    stroke('map: owned', ownerColour(players[0], players)),
    stroke('map: reserved', ownerColour(players[0], players), [0.5, 0.4]),
    stroke('map: a remote', COLOURS.energy, [0.05, 0.35]),
    stroke('map: a fight', COLOURS.hostile),
  );
}
