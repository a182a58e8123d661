// What is drawn over the rooms, in the world's coordinates: the acts of the tick, and the selection's way and target.
import { ATTACKS, HEALS } from '../../replay';
import { objectIn } from '../../tick';
import { count, isCreep } from '../../words';
import { type Scene, whereIs } from '../data/scene';
import { at, COLOURS, disc, label, line, type Pen, pointOf, ring } from './pen';

export const MARKS = { way: '#7cc4ff', target: '#ff9f43', selected: '#ffffff' };

const beamColour = (verb: string): string =>
  ATTACKS.includes(verb)
    ? COLOURS.hostile
    : HEALS.includes(verb)
      ? COLOURS.heal
      : /^(reserve|attack)C|Power/.test(verb)
        ? COLOURS.claim
        : COLOURS.energy;

/** A beam joins the two where they stand after the tick, so that it shows who was hit though both have moved. */
function drawBeams(pen: Pen, scene: Scene): void {
  for (const [verb, ...ids] of scene.acts) {
    const [actor, target] = [objectIn(scene, ids[0]), objectIn(scene, ids[1])];
    if (!actor || actor.room !== target?.room) continue;
    const colour = beamColour(verb);
    pen.globalAlpha = colour === COLOURS.energy ? 0.55 : 0.9;
    line(pen, [actor, target].map(pointOf), 0.1, colour);
    at(pen, pointOf(target), () => disc(pen, 0.13, colour));
  }
  pen.globalAlpha = 1;
}

/** The damage is before TOUGH parts have lessened it. */
function drawAmounts(pen: Pen, scene: Scene, size: number): void {
  for (const [verbs, sign, rise] of [
    [ATTACKS, '−', -0.9],
    [HEALS, '+', 0.7 + size],
  ] as const) {
    const totals = new Map<string | null, number>();
    for (const [verb, , target, amount] of scene.acts)
      if (verbs.includes(verb)) totals.set(target, (totals.get(target) ?? 0) + amount);
    for (const [id, amount] of totals) {
      const target = objectIn(scene, id);
      if (target)
        label(
          pen,
          sign + count(amount),
          { ...pointOf(target), y: pointOf(target).y + rise },
          size,
          beamColour(verbs[0]),
        );
    }
  }
}

function drawSelection(pen: Pen, scene: Scene): void {
  const object = whereIs(scene);
  if (!scene.selection || !object) return;
  const { behind, ahead, named, next } = scene.selection.story;
  const targetId = next?.act[2] ?? '';
  const target = scene.selection.object && (named ?? scene.now.get(targetId) ?? scene.cast.get(targetId));
  if (isCreep(object)) {
    line(pen, behind.map(pointOf), 0.14, `${MARKS.way}77`);
    line(pen, ahead.map(pointOf), 0.14, MARKS.way, [0.1, 0.3]);
    if (target)
      at(pen, pointOf(target), () =>
        [0, 0.25, 0.5, 0.75].forEach(turn => ring(pen, 0.95, 0.16, MARKS.target, [turn + 0.04, turn + 0.21])),
      );
  }
  at(pen, pointOf(object), () => {
    ring(pen, 0.8, 0.12, MARKS.selected);
    if (scene.selection?.object) return;
    for (const y of [-0.4, 0.4])
      line(
        pen,
        [
          { x: -0.4, y },
          { x: 0.4, y: -y },
        ],
        0.12,
        COLOURS.hostile,
      );
  });
}

/** Figures are about this many pixels high at any zoom. */
const FIGURE_PIXELS = 11;

export function drawMarks(pen: Pen, scene: Scene, zoom: number): void {
  drawBeams(pen, scene);
  drawSelection(pen, scene);
  drawAmounts(pen, scene, FIGURE_PIXELS / zoom);
}
