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

function addChart(parent: HTMLElement, { title, lines }: Plot, lastTick: number, visit: Visit): (tick: number) => void {
  const span = Math.ceil((lastTick + 1) / POINTS);
  const [figures, playhead] = [element('p', { className: 'figures' }), element('div', { className: 'playhead' })];
  const caption = element(
    'figcaption',
    {},
    title,
    element('span', { className: 'hint' }, span > 1 ? ` (lines are means of ${span} ticks)` : ''),
  );
  const frame = parent.appendChild(element('figure', { tabIndex: 0 }, caption));
  const options: uPlot.Options = {
    width: 300,
    height: HEIGHT,
    scales: {
      x: { time: false, range: [0, lastTick || 1] },
      y: { range: (_chart, _least, most) => [0, most * 1.05 || 1] },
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
  chart.over.append(playhead);
  frame.append(figures);
  new ResizeObserver(
    () => frame.clientWidth > 0 && chart.setSize({ width: frame.clientWidth, height: HEIGHT }),
  ).observe(frame);

  let [shown, pointed] = [0, undefined as number | undefined];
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
    playhead.style.left = `${(100 * shown) / (lastTick || 1)}%`;
  }
  const point = (tick?: number): void => ((pointed = tick), show());
  chart.over.addEventListener('click', event => visit({ tick: pointed ?? tickAt(event) }));
  chart.over.addEventListener('pointermove', event => point(tickAt(event)));
  chart.over.addEventListener('pointerleave', () => point());
  // Keys move the tick that is shown, so that is the one to read.
  frame.addEventListener('keydown', () => point());
  return tick => ((shown = tick), show());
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
