import { init } from 'echarts';

interface Line {
  name: string;
  points: [x: number, y: number][];
}

/** An SVG chart of the lines. */
export function plotLines(lines: readonly Line[], axes: { x: string; y: string }): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 720, height: 420 });
  chart.setOption({
    animation: false,
    backgroundColor: '#fff',
    legend: {},
    grid: { left: 80, right: 40, top: 50, bottom: 80 },
    xAxis: { name: axes.x, nameLocation: 'middle', nameGap: 28 },
    yAxis: { name: axes.y },
    series: lines.map(({ name, points }) => ({ type: 'line', name, data: points, showSymbol: false })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
