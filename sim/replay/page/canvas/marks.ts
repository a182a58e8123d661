// What is drawn over the rooms, in the world's coordinates: the acts of the tick, and the selection's way and target.
import { ATTACKS, HEALS } from '../../replay';
import { objectIn } from '../../tick';
import { count, isCreep } from '../../words';
import { type Scene, whereIs } from '../data/scene';
import type { Place } from '../data/story';
import { at, COLOURS, disc, label, line, type Pen, pointOf, ring } from './pen';

export const MARKS = { way: '#7cc4ff', target: '#ff9f43', selected: '#ffffff' };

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

/** What the acts with these verbs add up to, by target. */
function totalsOf({ acts }: Scene, verbs: readonly string[]): Map<string | null, number> {
  const totals = new Map<string | null, number>();
  for (const [verb, , target, amount] of acts) {
    if (verbs.includes(verb)) totals.set(target, (totals.get(target) ?? 0) + amount);
  }
  return totals;
}

/** The damage is before TOUGH parts have lessened it. */
function drawAmounts(pen: Pen, scene: Scene, size: number): void {
  const write = (id: string | null, text: string, offset: number, colour: string): void => {
    const target = objectIn(scene, id);
    if (!target) return;
    const { x, y } = pointOf(target);
    label(pen, text, { x, y: y + offset }, size, colour);
  };
  for (const [id, damage] of totalsOf(scene, ATTACKS)) write(id, `−${count(damage)}`, -0.9, COLOURS.hostile);
  for (const [id, healing] of totalsOf(scene, HEALS)) write(id, `+${count(healing)}`, 0.7 + size, COLOURS.heal);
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

function drawSelection(pen: Pen, scene: Scene): void {
  const { selection } = scene;
  const object = whereIs(scene);
  if (!selection || !object) return;
  if (isCreep(object)) {
    line(pen, selection.story.behind.map(pointOf), 0.14, `${MARKS.way}77`);
    line(pen, selection.story.ahead.map(pointOf), 0.14, MARKS.way, [0.1, 0.3]);
    const target = targetOf(scene);
    if (target) at(pen, pointOf(target), () => drawTargetRing(pen));
  }
  const hasEnded = !selection.object;
  at(pen, pointOf(object), () => {
    ring(pen, 0.8, 0.12, MARKS.selected);
    if (hasEnded) drawCross(pen);
  });
}

/** Figures are about this many pixels high at any zoom. */
const FIGURE_PIXELS = 11;

export function drawMarks(pen: Pen, scene: Scene, zoom: number): void {
  drawBeams(pen, scene);
  drawSelection(pen, scene);
  drawAmounts(pen, scene, FIGURE_PIXELS / zoom);
}
