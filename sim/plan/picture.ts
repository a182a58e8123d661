// A plan as a picture: the room with the game's own overlays, and beside it the figures and a legend.
import '../util/game-constants';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import _ from 'lodash';
import { isSwamp, isWall } from '../../src/grid/costs';
import type { PlannerInput } from '../../src/planner/layout/plan';
import { OVERLAYS } from '../../src/ui/visuals/overlays';
import { COLOURS, SYMBOLS } from '../../src/ui/visuals/plan-overlay';
import { ROOM_SIZE } from '../geometry/terrain';
import { sceneOf } from './scene';
import { figureRows, type ScoredPlan } from './score';
import { SCALE, Svg } from './svg';

type Key = [name: string, colour: string, letter: string, shape: 'disc' | 'square'];

const ROOM = ROOM_SIZE * SCALE;
const PANEL = 320;
const MARGIN = 18;
const LINE = 20;
/** About as many letters as fit across the panel. */
const LINE_LETTERS = 44;

const CORNER_RADIUS = { disc: SCALE / 2, square: 0 };

const PAINT = { plain: '#34363a', wall: '#101113', swamp: '#2c3a20', panel: '#1b1d20', text: '#e8e8e8' };
const DEPOSITS = { source: ['#fff200', 'E'], controller: ['#5c9dff', 'Co'], mineral: ['#80cbc4', 'M'] };

/** How to read the overlays that the legend's symbols do not explain. */
const NOTES: Record<string, string | undefined> = {
  transform: 'Numbers: the range to the nearest wall.',
  regions: 'Tints: open regions, where 5×5 fits.',
  chokes: 'Tints: regions. White dots: chokes.',
  distances: "Numbers: a laden creep's ticks from home.",
  approaches: 'Red: approaches, the busiest brightest.',
  coverage: 'At the wall: tower damage in thousands, in black where an approach is cheap.',
};

const LEGEND: Key[] = [
  ...Object.entries(SYMBOLS).map(([type, [colour, letter]]): Key => [_.startCase(type), colour, letter, 'disc']),
  ['Road', COLOURS.road, '', 'disc'],
  ['Rampart', COLOURS.rampart, '', 'square'],
  ["Defender's post", COLOURS.rampart, '×', 'square'],
  ['Built wall', COLOURS.wall, '', 'square'],
  ['Hub', COLOURS.road, 'H', 'square'],
  ...Object.entries(DEPOSITS).map(([type, [colour, letter]]): Key => [_.startCase(type), colour, letter, 'square']),
  ['Swamp', PAINT.swamp, '', 'square'],
];

function drawGround(svg: Svg, { terrain, sources, controller, mineral }: PlannerInput): void {
  svg.add('rect', { width: ROOM, height: ROOM, fill: PAINT.plain });
  const paint = (suits: typeof isWall, fill: string): void => {
    // One path, because separate squares show their seams when the picture is scaled.
    const corners = [...terrain.keys()].filter(tile => suits(terrain, tile));
    const d = corners.map(tile => `M${tile % ROOM_SIZE} ${Math.floor(tile / ROOM_SIZE)}h1v1h-1z`).join('');
    svg.add('path', { d, fill, transform: `scale(${SCALE})` });
  };
  paint(isSwamp, PAINT.swamp);
  paint(isWall, PAINT.wall);
  const mark = (tile: number, [colour, letter]: string[]): void => {
    svg.square(tile, colour, 1);
    svg.label(tile, letter, COLOURS.letter);
  };
  for (const source of sources) mark(source, DEPOSITS.source);
  mark(controller, DEPOSITS.controller);
  if (mineral !== undefined) mark(mineral, DEPOSITS.mineral);
}

const wrap = (text: string): string[] => text.match(new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?=\\s|$)`, 'g')) ?? [];

/** Draws the figures and the legend. Returns the panel's height. */
function drawPanel(svg: Svg, scored: ScoredPlan, overlays: readonly string[]): number {
  const left = ROOM + MARGIN;
  const right = ROOM + PANEL - MARGIN;
  let y = MARGIN + LINE;
  const write = (x: number, text: string, anchor = 'start', size = 13): void =>
    svg.add('text', { x, y, fill: PAINT.text, 'font-size': size, 'text-anchor': anchor }, text);

  write(left, scored.name, 'start', 22);
  y += LINE / 2;
  for (const [label, value] of figureRows(scored)) {
    y += LINE;
    write(left, label);
    const isShort = label.length + value.length < LINE_LETTERS;
    for (const line of wrap(value)) {
      if (!isShort) y += LINE;
      write(right, line, 'end');
    }
  }
  y += LINE;
  LEGEND.forEach(([name, fill, letter, shape], i) => {
    if (i % 2 === 0) y += LINE;
    const x = left + (i % 2) * (PANEL / 2 - MARGIN);
    const top = y - 0.8 * SCALE;
    svg.add('rect', { x, y: top, width: SCALE, height: SCALE, rx: CORNER_RADIUS[shape], fill });
    if (letter) svg.letters(x + SCALE / 2, top + SCALE / 2, letter, COLOURS.letter);
    write(x + 1.5 * SCALE, name);
  });
  y += LINE;
  for (const line of overlays.flatMap(name => wrap(NOTES[name] ?? ''))) {
    y += LINE;
    write(left, line);
  }
  return y + MARGIN;
}

/** The overlays are drawn in their order, so the last is on top. */
export async function writePicture(file: string, scored: ScoredPlan, overlays: readonly string[]): Promise<void> {
  const svg = new Svg();
  svg.add('rect', { width: '100%', height: '100%', fill: PAINT.panel });
  drawGround(svg, scored.input);
  const scene = sceneOf(scored.input, scored.plan);
  for (const name of overlays) OVERLAYS[name](svg, scene);
  const height = Math.max(ROOM, drawPanel(svg, scored, overlays));
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, svg.render(ROOM + PANEL, height));
  } catch (cause) {
    throw new Error(`${file} cannot be written (${(cause as NodeJS.ErrnoException).code}).`, { cause });
  }
}
