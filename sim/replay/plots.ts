// The figures that the page plots, one for each tick.
import type { Plot } from './replay';

export class Plots {
  private readonly all = new Map<string, Plot>();
  private firstTick = 0;

  /** A line is 0 before its first value, and keeps its last through ticks that were skipped. */
  put(title: string, tick: number, values: Readonly<Record<string, number>>, note = ''): void {
    const plot = this.all.get(title) ?? { title, lines: [], notes: [] };
    this.all.set(title, plot);
    for (const [label, value] of Object.entries(values)) {
      if (!plot.lines.some(([other]) => other === label)) plot.lines.push([label, []]);
      const [, line] = plot.lines.find(([other]) => other === label)!;
      while (this.firstTick + line.length < tick) line.push(line.at(-1) ?? 0);
      line.push(Math.round(value * 10) / 10);
    }
    if (note !== (plot.notes.at(-1)?.[1] ?? '')) plot.notes.push([tick, note]);
  }

  since(since: number): Plot[] {
    return [...this.all.values()].map(({ title, lines, notes }) => ({
      title,
      lines: lines.map(([label, values]) => [label, values.slice(since - this.firstTick)]),
      notes: notes.filter(([tick]) => tick >= since),
    }));
  }

  forgetBefore(tick: number): void {
    for (const plot of this.since(tick)) this.all.set(plot.title, plot);
    this.firstTick = tick;
  }
}
