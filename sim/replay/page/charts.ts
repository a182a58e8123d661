import uPlot from 'uplot';
import type { Replay } from '../replay';
import { element } from './dom';

const COLOURS = ['#58a6ff', '#d2a8ff', '#56d4bc', '#ffa657', '#7ee787', '#ff7b72', '#9aa4b1'];
const HEIGHT = 190;
const AXIS = { stroke: '#9aa4b1', grid: { stroke: '#262b33' } };

/** Adds the plots. A click on one goes to that tick. Returns a function that marks a tick on all plots. */
export function addCharts(
  parent: HTMLElement,
  { plots, sampled }: Replay,
  seek: (tick: number) => void,
): (tick: number) => void {
  const charts = plots.map(({ title, lines }) => {
    const frame = parent.appendChild(element('div', {}));
    const options: uPlot.Options = {
      title,
      width: 300,
      height: HEIGHT,
      scales: { x: { time: false }, y: { range: (_chart, _least, most) => [0, most * 1.05 || 1] } },
      axes: [AXIS, { ...AXIS, size: 70 }],
      cursor: { drag: { x: false }, y: false },
      series: [
        { label: 'tick' },
        ...Object.keys(lines).map((label, i) => ({ label, stroke: COLOURS[i], points: { show: false } })),
      ],
    };
    const chart = new uPlot(options, [sampled, ...Object.values(lines)], frame);
    chart.over.addEventListener('click', ({ offsetX }) => seek(chart.posToVal(offsetX, 'x')));
    new ResizeObserver(() => chart.setSize({ width: frame.clientWidth, height: HEIGHT })).observe(frame);
    return chart;
  });
  return tick =>
    charts.forEach(chart =>
      chart.setCursor({ left: chart.valToPos(Math.min(tick, sampled.at(-1) ?? 0), 'x'), top: 0 }),
    );
}
