// What is drawn over the rooms, in the world's coordinates: the acts of the tick, and the selection's way and target.
import { ATTACKS, HEALS } from '../../replay';
import { objectIn } from '../../tick';
import { isCreep } from '../../words';
import { type Scene, whereIs } from '../data/scene';
import type { Place } from '../data/story';
import type { Camera } from './camera';
import { drawFigures } from './figures';
import { at, box, COLOURS, disc, line, type Pen, pointOf, ring } from './pen';

export const MARKS = { way: '#7cc4ff', target: '#ff9f43', selected: '#ffffff', blast: '#ff5a1f' };

const WAY_WIDTH = 0.14;

function beamColour(verb: string): string {
  if (ATTACKS.includes(verb)) return COLOURS.hostile;
  if (HEALS.includes(verb)) return COLOURS.heal;
  if (['reserveController', 'attackController', 'usePower'].includes(verb)) return COLOURS.claim;
  return COLOURS.energy;
}

/** A beam joins the two where they stand after the tick, so that it shows who was hit though both have moved. */
function drawBeams(pen: Pen, scene: Scene): void {
  for (const [verb, actorId, targetId] of scene.acts) {
    const actor = objectIn(scene, actorId);
    const target = objectIn(scene, targetId);
    if (!actor || actor.room !== target?.room) continue;
    const colour = beamColour(verb);
    pen.globalAlpha = colour === COLOURS.energy ? 0.55 : 0.9;
    line(pen, [actor, target].map(pointOf), 0.1, colour);
    at(pen, pointOf(target), () => disc(pen, 0.13, colour));
  }
  pen.globalAlpha = 1;
}

/** Where the selected creep is going: the place that its bot names, or else the target of its next act. */
function targetOf({ selection, now, cast }: Scene): Place | undefined {
  if (!selection?.object) return undefined;
  const { named, next } = selection.story;
  const id = next?.act[2] ?? '';
  return named ?? now.get(id) ?? cast.get(id);
}

function drawTargetRing(pen: Pen): void {
  for (const turn of [0, 0.25, 0.5, 0.75]) ring(pen, 0.95, 0.16, MARKS.target, [turn + 0.04, turn + 0.21]);
}

function drawCross(pen: Pen): void {
  for (const y of [-0.4, 0.4]) {
    const left = { x: -0.4, y };
    const right = { x: 0.4, y: -y };
    line(pen, [left, right], 0.12, COLOURS.hostile);
  }
}

/** `size` enlarges the lines and the ring. */
function drawSelection(pen: Pen, scene: Scene, size: number): void {
  const { selection } = scene;
  const object = whereIs(scene);
  if (!selection || !object) return;
  if (isCreep(object)) {
    line(pen, selection.story.behind.map(pointOf), WAY_WIDTH * size, `${MARKS.way}77`);
    line(pen, selection.story.ahead.map(pointOf), WAY_WIDTH * size, MARKS.way, [0.1 * size, 0.3 * size]);
    const target = targetOf(scene);
    if (target) at(pen, pointOf(target), () => drawTargetRing(pen));
  }
  const hasEnded = !selection.object;
  at(pen, pointOf(object), () => {
    pen.scale(size, size);
    ring(pen, 0.8, 0.12, MARKS.selected);
    if (hasEnded) drawCross(pen);
  });
}

/** A nuke hits every tile within this range. */
const BLAST_TILES = 5;

/** The flash fades while its span lasts. */
function drawBlasts(pen: Pen, { spans, tick }: Scene): void {
  for (const { kind, room, tile = 0, from, to } of spans) {
    if (kind !== 'blast') continue;
    at(pen, pointOf({ room, tile }), () => {
      pen.globalAlpha = (0.7 * (to + 1 - tick)) / (to + 1 - from);
      box(pen, BLAST_TILES, BLAST_TILES, MARKS.blast);
      disc(pen, 1, '#ffffff');
    });
  }
}

/** On the map a line is this many pixels wide, where its usual width would not be seen. */
const LEAST_PIXELS = 2;

export function drawMarks(pen: Pen, scene: Scene, { isMap, transform }: Camera): void {
  drawBlasts(pen, scene);
  if (!isMap) drawBeams(pen, scene);
  drawSelection(pen, scene, isMap ? LEAST_PIXELS / WAY_WIDTH / transform.k : 1);
  if (!isMap) drawFigures(pen, scene, transform.k);
}
