// The overlays of `bot.show`, each a function that draws one analysis of a room.
import _ from 'lodash';
import { UNREACHED } from '../../grid/distance';
import type { Region } from '../../grid/regions';
import { type Tile, tilesInRange } from '../../grid/tile';
import { proposalOf } from '../../planner/store';
import { log } from '../../runtime/journal';
import { setting } from '../../runtime/settings/settings';
import { accountState } from '../../runtime/state/heap';
import { noSuch } from '../input/command';
import { type Pen, penFor, WHITE } from './pen';
import { drawPlan } from './plan-overlay';
import type { Scene } from './scene';

type Overlay = (pen: Pen, scene: Scene) => void;

/** Hues this far apart never fall close to each other. */
const GOLDEN_ANGLE = 137.5;

const hue = (degrees: number): string => `hsl(${Math.round(degrees) % 360}, 70%, 50%)`;

function drawRegions(pen: Pen, regions: readonly Region[]): void {
  regions.forEach((region, i) => region.forEach(tile => pen.square(tile, hue(i * GOLDEN_ANGLE), 0.3)));
}

const planAt =
  (level: number): Overlay =>
  (pen, { plan }) => {
    if (plan) drawPlan(pen, plan, level);
  };

/** Calls `draw` for each tile whose value is above 0. */
function forEachAboveZero(values: Uint16Array | Float32Array, draw: (value: number, tile: Tile) => void): void {
  for (const [tile, value] of values.entries()) if (value > 0) draw(value, tile);
}

export const OVERLAYS: Record<string, Overlay> = {
  transform(pen, scene) {
    forEachAboveZero(scene.transform(), (depth, tile) => pen.label(tile, String(depth), WHITE));
  },
  regions: (pen, scene) => drawRegions(pen, scene.regions()),
  chokes(pen, scene) {
    const { regions, chokes } = scene.graph();
    drawRegions(pen, regions);
    for (const { tiles } of chokes) for (const tile of tiles) pen.dot(tile, WHITE, 0.25);
  },
  distances(pen, scene) {
    const reached = [...scene.distances().entries()].filter(([, cost]) => cost !== UNREACHED);
    for (const [tile, cost] of reached) pen.square(tile, hue(cost * 4), 0.3);
    for (const [tile, cost] of reached) pen.label(tile, String(Math.ceil(cost / 2)), WHITE);
  },
  approaches(pen, scene) {
    const weights = scene.approaches();
    const busiest = Math.max(...weights);
    forEachAboveZero(weights, (weight, tile) => pen.square(tile, '#ff3b30', 0.05 + (0.65 * weight) / busiest));
  },
  coverage(pen, scene) {
    const { front, damage, weakest, cheap } = scene.coverage();
    const spread = Math.max(...damage) - weakest || 1;
    front.forEach((tile, i) => {
      pen.square(tile, hue(40 + (170 * (damage[i] - weakest)) / spread), 0.6);
      pen.label(tile, (damage[i] / 1000).toFixed(1), cheap.includes(tile) ? '#000000' : WHITE);
    });
  },
  threats(pen, scene) {
    for (const { kind, tile, damage } of scene.threats()) {
      // A tower's fire covers the room, and a lane is shown by the danger field.
      const isOneTile = kind === 'tower' || kind === 'lane';
      const radius = isOneTile ? 0 : damage.length - 1;
      for (const covered of tilesInRange(tile, radius)) pen.square(covered, '#ff9500', 0.12);
    }
    for (const [tile, threats] of Object.entries(_.groupBy(scene.threats(), 'tile')))
      pen.label(Number(tile), threats.map(({ kind }) => kind).join(' '), WHITE);
  },
  danger(pen, scene) {
    const field = scene.danger();
    const peak = Math.max(...field);
    forEachAboveZero(field, (danger, tile) => pen.square(tile, '#ff3b30', 0.08 + (0.6 * danger) / peak));
  },
  plan: planAt(8),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map(level => [`plan${level}`, planAt(level)])),
};

/** Why these overlays cannot be drawn, if one of the names is unknown. */
export function refuseOverlays(names: readonly unknown[]): string | undefined {
  const known = Object.keys(OVERLAYS);
  const wrong = names.findIndex(name => !known.includes(name as string));
  if (wrong < 0) return undefined;
  return noSuch('overlay', names[wrong], known);
}

/** Draws the plan that waits for the player's word, or for its time. */
export function drawProposal({ name, visual }: Room): void {
  const plan = proposalOf(name);
  if (!plan) return;
  const pen = penFor(visual);
  drawPlan(pen, plan, 8);
  pen.finish();
}

/** The last choice of overlays that the player was told does not fit. */
const told = accountState(() => ({ overlays: '' }));

/** Draws the overlays that the settings ask for. With none, neither the pen nor the scene is made. */
export function drawOverlays(pen: () => ReturnType<typeof penFor>, scene: () => Scene): void {
  const names = setting('overlays').filter(name => Object.keys(OVERLAYS).includes(name));
  if (names.length === 0) return;
  const drawing = pen();
  for (const name of names) OVERLAYS[name](drawing, scene());
  if (drawing.finish() || told.overlays === names.join()) return;
  told.overlays = names.join();
  log('base', `The overlays ${names.join(', ')} are more than the game draws in a room, so the last are cut short.`);
}
