// Draws lines as an SVG for the manual. The replay page's chart library cannot, because it needs a browser.
import { formatCount } from '../command-line/format';
import { Svg } from '../plan/svg';

interface Line {
  name: string;
  points: [x: number, y: number][];
}

interface Axis {
  /** The round values that get a label. */
  marks: number[];
  pixelOf(value: number): number;
}

const SIZE = { width: 720, height: 420 };
const FRAME = { left: 80, right: 680, top: 50, bottom: 340 };
const LEGEND_Y = 405;
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7'];
const TEXT = { fill: '#54555a', 'font-size': 12 };
const GRID = '#dbdee4';
const MOST_STEPS = 8;

/** An axis from 0 to the first round value that holds all the values. */
function axisFor(values: readonly number[], firstPixel: number, lastPixel: number): Axis {
  const most = Math.max(1, ...values);
  const leastStep = Math.max(1, most / MOST_STEPS);
  const powerOfTen = 10 ** Math.floor(Math.log10(leastStep));
  const step = [1, 2, 5].map(digit => digit * powerOfTen).find(size => size >= leastStep) ?? 10 * powerOfTen;
  const steps = Math.ceil(most / step);
  return {
    marks: Array.from({ length: steps + 1 }, (_, index) => index * step),
    pixelOf: value => firstPixel + ((lastPixel - firstPixel) * value) / (steps * step),
  };
}

function drawAxes(svg: Svg, across: Axis, up: Axis, names: { x: string; y: string }): void {
  const { left, right, top, bottom } = FRAME;
  for (const mark of across.marks) {
    const x = across.pixelOf(mark);
    svg.add('line', { x1: x, y1: top, x2: x, y2: bottom, stroke: GRID });
    svg.add('text', { x, y: bottom + 18, ...TEXT }, formatCount(mark));
  }
  for (const mark of up.marks) {
    const y = up.pixelOf(mark);
    svg.add('line', { x1: left, y1: y, x2: right, y2: y, stroke: GRID });
    svg.add('text', { x: left - 8, y: y + 4, 'text-anchor': 'end', ...TEXT }, formatCount(mark));
  }
  svg.add('text', { x: (left + right) / 2, y: bottom + 38, ...TEXT }, names.x);
  svg.add('text', { x: left, y: top - 16, ...TEXT }, names.y);
}

/** An SVG chart of lines whose values are counts. */
export function plotLines(lines: readonly Line[], axes: { x: string; y: string }): string {
  const allPoints = lines.flatMap(({ points }) => points);
  const xs = allPoints.map(([x]) => x);
  const ys = allPoints.map(([, y]) => y);
  const across = axisFor(xs, FRAME.left, FRAME.right);
  const up = axisFor(ys, FRAME.bottom, FRAME.top);
  const svg = new Svg();
  svg.add('rect', { ...SIZE, fill: '#ffffff' });
  drawAxes(svg, across, up, axes);
  for (const [index, { name, points }] of lines.entries()) {
    const pen = { stroke: COLOURS[index % COLOURS.length], 'stroke-width': 2, fill: 'none' };
    const pixels = points.map(([x, y]) => `${across.pixelOf(x).toFixed(1)},${up.pixelOf(y).toFixed(1)}`);
    svg.add('polyline', { points: pixels.join(' '), ...pen });
    const legendX = FRAME.left + (index * (FRAME.right - FRAME.left)) / lines.length;
    svg.add('line', { x1: legendX, y1: LEGEND_Y, x2: legendX + 20, y2: LEGEND_Y, ...pen });
    svg.add('text', { x: legendX + 26, y: LEGEND_Y + 4, 'text-anchor': 'start', ...TEXT }, name);
  }
  return svg.render(SIZE.width, SIZE.height);
}
