// Draws a colony's plan.
import { neighbours } from '../../grid/tile';
import { type Buildable, type Plan, tilesOf } from '../../planner/layout/plan';
import type { Pen } from './pen';

/** A colour and a letter for each type that is drawn as a disc. */
export const SYMBOLS: Partial<Record<Buildable, [colour: string, letter: string]>> = {
  spawn: ['#ff8c1a', 'S'],
  extension: ['#f2d45c', ''],
  tower: ['#ff5252', 'T'],
  storage: ['#ffffff', 'St'],
  terminal: ['#c5cae9', 'Te'],
  link: ['#4dd0e1', 'Li'],
  lab: ['#ce93d8', 'L'],
  factory: ['#b0bec5', 'F'],
  powerSpawn: ['#f48fb1', 'P'],
  nuker: ['#e57373', 'N'],
  observer: ['#81e6a0', 'O'],
  extractor: ['#80cbc4', 'X'],
  container: ['#a1887f', 'C'],
};

export const COLOURS = { road: '#808080', rampart: '#3ec84b', wall: '#6f7fb5', mark: '#ffffff', letter: '#000000' };

/** Draws what the plan has at an RCL. */
export function drawPlan(pen: Pen, { placements, hub, posts }: Plan, level: number): void {
  const due = placements.filter(placement => placement.level <= level);
  const roads = new Set(tilesOf(due, STRUCTURE_ROAD));
  for (const road of roads) {
    pen.dot(road, COLOURS.road, 0.12);
    for (const next of neighbours(road)) if (next > road && roads.has(next)) pen.line(road, next, COLOURS.road);
  }
  const ramparts = tilesOf(due, STRUCTURE_RAMPART);
  for (const tile of ramparts) pen.square(tile, COLOURS.rampart, 0.5);
  for (const tile of tilesOf(due, STRUCTURE_WALL)) pen.square(tile, COLOURS.wall, 0.8);
  for (const { type, tile } of due) {
    const [colour, letter] = SYMBOLS[type] ?? [];
    if (colour) pen.dot(tile, colour, letter ? 0.46 : 0.32);
    if (letter) pen.label(tile, letter, COLOURS.letter);
  }
  pen.label(hub, 'H', COLOURS.mark);
  for (const post of posts) if (ramparts.includes(post)) pen.label(post, '×', COLOURS.mark);
}
