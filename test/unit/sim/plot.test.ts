import { expect } from 'chai';
import { plotLines } from '../../../sim/bench/plot';

const AXES = { x: 'Ticks', y: 'Points' };

describe("the growth benchmark's plot", () => {
  it('draws a line from the origin, on axes that end at round values', () => {
    const points: [number, number][] = [
      [0, 0],
      [40_000, 900],
    ];

    const svg = plotLines([{ name: 'A & B', points }], AXES);

    expect(svg).to.include('points="80.0,340.0 680.0,79.0"');
    for (const text of ['40,000', '1,000', 'Ticks', 'Points', 'A &amp; B']) expect(svg).to.include(`>${text}</text>`);
  });

  it('draws a run that made no points', () => {
    expect(plotLines([{ name: 'Idle', points: [[0, 0]] }], AXES)).to.include('points="80.0,340.0"');
  });
});
