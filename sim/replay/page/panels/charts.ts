// The plots. A line is smoothed, and the figures under it are those of one tick: the one shown, or the one pointed at.
import uPlot from 'uplot';
import type { Index, Plot, Replay } from '../../replay';
import { count } from '../../words';
import type { Visit } from '../data/view';
import { byId, element } from './dom';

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

/** The top of a chart, a little above its highest value. A chart of zeros needs a height too. */
function topOf(most: number): number {
  if (!most) return 1;
  return most * 1.05;
}

/** Makes a chart in the frame, and keeps it as wide as that is. */
function newChart(frame: HTMLElement, { lines }: Plot, replay: Replay): uPlot {
  const options: uPlot.Options = {
    width: 300,
    height: HEIGHT,
    scales: {
      x: { time: false, range: () => [replay.firstTick, Math.max(replay.firstTick + 1, replay.lastTick)] },
      y: { range: (_chart, _least, most) => [0, topOf(most)] },
    },
    axes: [
      { ...AXIS, size: 28, space: 80 },
      { ...AXIS, size: 70 },
    ],
    cursor: { drag: { x: false }, y: false, points: { show: false } },
    legend: { show: false },
    series: [{}, ...lines.map((_line, i) => ({ stroke: COLOURS[i], points: { show: false } }))],
  };
  const chart = new uPlot(options, [[], ...lines.map(() => [])], frame);
  const observer = new ResizeObserver(() => {
    if (frame.clientWidth > 0) chart.setSize({ width: frame.clientWidth, height: HEIGHT });
  });
  observer.observe(frame);
  return chart;
}

class Chart {
  private readonly hint = element('span', { className: 'hint' });
  private readonly playhead = element('div', { className: 'playhead' });
  private readonly figures = element('p', { className: 'figures' });
  private readonly chart: uPlot;
  private shown = 0;
  private pointed?: number;

  constructor(
    private plot: Plot,
    private readonly replay: Replay,
    visit: Visit,
  ) {
    const caption = element('figcaption', {}, plot.title, this.hint);
    const frame = byId('plots').appendChild(element('figure', { tabIndex: 0 }, caption));
    this.chart = newChart(frame, plot, replay);
    const { over } = this.chart;
    over.append(this.playhead);
    frame.append(this.figures);
    over.addEventListener('click', event => visit({ tick: this.pointed ?? this.tickAt(event) }));
    over.addEventListener('pointermove', event => this.point(this.tickAt(event)));
    over.addEventListener('pointerleave', () => this.point());
    // Keys move the tick that is shown, so that is the one to read.
    frame.addEventListener('keydown', () => this.point());
  }

  draw(plot: Plot): void {
    const { firstTick, lastTick } = this.replay;
    const ticks = Array.from({ length: lastTick + 1 - firstTick }, (_, offset) => firstTick + offset);
    const span = Math.ceil(ticks.length / POINTS);
    this.plot = plot;
    this.hint.textContent = span > 1 ? ` (lines are means of ${span} ticks)` : '';
    this.chart.setData([means(ticks, span), ...plot.lines.map(([, values]) => means(values, span))]);
  }

  mark(tick: number): void {
    const { firstTick, lastTick } = this.replay;
    this.shown = tick;
    this.playhead.style.left = `${(100 * (tick - firstTick)) / Math.max(1, lastTick - firstTick)}%`;
    this.showFigures(this.pointed ?? tick);
  }

  private tickAt({ offsetX }: MouseEvent): number {
    const { firstTick, lastTick } = this.replay;
    const share = Math.min(1, Math.max(0, offsetX / this.chart.over.clientWidth));
    return firstTick + Math.round((lastTick - firstTick) * share);
  }

  private point(tick?: number): void {
    this.pointed = tick;
    this.mark(this.shown);
  }

  private showFigures(tick: number): void {
    const { lines, notes } = this.plot;
    const values = lines.map(([label, all], i) => {
      const figure = element('span', {}, `${label} ${count(all[tick - this.replay.firstTick] ?? 0)}`);
      figure.style.color = COLOURS[i];
      return figure;
    });
    const [, note = ''] = notes.findLast(([from]) => from <= tick) ?? [];
    this.figures.replaceChildren(element('span', {}, `At tick ${count(tick)}:`), ...values, note);
  }
}

/** A click on a plot goes to that tick. */
export class Charts {
  private readonly charts: Chart[] = [];

  constructor(
    private readonly replay: Replay,
    private readonly index: Index,
    private readonly visit: Visit,
  ) {}

  update(): void {
    this.index.plots.forEach((plot, i) => {
      this.charts[i] ??= new Chart(plot, this.replay, this.visit);
      this.charts[i].draw(plot);
    });
  }

  mark(tick: number): void {
    for (const chart of this.charts) chart.mark(tick);
  }
}
