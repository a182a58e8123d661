// The plots. A line is smoothed, and the figures under it are those of one tick: the one shown, or the one pointed at.
import uPlot from 'uplot';
import type { Plot } from '../../replay';
import { count } from '../../words';
import type { Visit } from '../data/view';
import { element } from './dom';

const COLOURS = ['#58a6ff', '#d2a8ff', '#56d4bc', '#ffa657', '#7ee787', '#ff7b72', '#9aa4b1', '#f2cc60'];
const HEIGHT = 130;
const AXIS = { stroke: '#9aa4b1', grid: { stroke: '#262b33' } };

/** A line has about this many points. With more, each creep that is spawned would be a spike. */
const POINTS = 100;

function means(values: readonly number[], span: number): number[] {
  return Array.from({ length: Math.ceil(values.length / span) }, (_, point) => {
    const part = values.slice(point * span, (point + 1) * span);
    return part.reduce((sum, value) => sum + value, 0) / part.length;
  });
}

function captionOf(title: string, span: number): HTMLElement {
  const hint = element('span', { className: 'hint' });
  if (span > 1) hint.append(` (lines are means of ${span} ticks)`);
  return element('figcaption', {}, title, hint);
}

/** The top of a chart, a little above its highest value. A chart of zeros needs a height too. */
function topOf(most: number): number {
  if (!most) return 1;
  return most * 1.05;
}

/** Draws the lines into the frame, and keeps them as wide as it is. */
function drawLines(frame: HTMLElement, lines: Plot['lines'], lastTick: number, span: number): uPlot {
  const options: uPlot.Options = {
    width: 300,
    height: HEIGHT,
    scales: {
      x: { time: false, range: [0, Math.max(1, lastTick)] },
      y: { range: (_chart, _least, most) => [0, topOf(most)] },
    },
    axes: [
      { ...AXIS, size: 28 },
      { ...AXIS, size: 70 },
    ],
    cursor: { drag: { x: false }, y: false, points: { show: false } },
    legend: { show: false },
    series: [{}, ...lines.map((_line, i) => ({ stroke: COLOURS[i], points: { show: false } }))],
  };
  const ticks = Array.from({ length: lastTick + 1 }, (_, tick) => tick);
  const chart = new uPlot(options, [means(ticks, span), ...lines.map(([, values]) => means(values, span))], frame);
  const observer = new ResizeObserver(() => {
    if (frame.clientWidth > 0) chart.setSize({ width: frame.clientWidth, height: HEIGHT });
  });
  observer.observe(frame);
  return chart;
}

function addChart(parent: HTMLElement, { title, lines }: Plot, lastTick: number, visit: Visit): (tick: number) => void {
  const span = Math.ceil((lastTick + 1) / POINTS);
  const frame = parent.appendChild(element('figure', { tabIndex: 0 }, captionOf(title, span)));
  const chart = drawLines(frame, lines, lastTick, span);
  const playhead = chart.over.appendChild(element('div', { className: 'playhead' }));
  const figures = frame.appendChild(element('p', { className: 'figures' }));

  let shown = 0;
  let pointed: number | undefined;
  const tickAt = ({ offsetX }: MouseEvent): number =>
    Math.round(lastTick * Math.min(1, Math.max(0, offsetX / chart.over.clientWidth)));
  function show(): void {
    const tick = pointed ?? shown;
    const values = lines.map(([label, all], i) => {
      const figure = element('span', {}, `${label} ${count(all[tick] ?? 0)}`);
      figure.style.color = COLOURS[i];
      return figure;
    });
    figures.replaceChildren(element('span', {}, `At tick ${count(tick)}:`), ...values);
    playhead.style.left = `${(100 * shown) / Math.max(1, lastTick)}%`;
  }
  function point(tick?: number): void {
    pointed = tick;
    show();
  }
  chart.over.addEventListener('click', event => visit({ tick: pointed ?? tickAt(event) }));
  chart.over.addEventListener('pointermove', event => point(tickAt(event)));
  chart.over.addEventListener('pointerleave', () => point());
  // Keys move the tick that is shown, so that is the one to read.
  frame.addEventListener('keydown', () => point());
  return tick => {
    shown = tick;
    show();
  };
}

/** Adds the plots. A click on one goes to that tick. Returns a function that marks a tick on all. */
export function addCharts(
  parent: HTMLElement,
  plots: readonly Plot[],
  lastTick: number,
  visit: Visit,
): (tick: number) => void {
  const marks = plots.map(plot => addChart(parent, plot, lastTick, visit));
  return tick => marks.forEach(mark => mark(tick));
}
