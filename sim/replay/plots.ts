// The figures that the page plots, one for each tick.
import type { Player } from '../world/player';
import type { Ledger } from './ledger';
import type { Plot } from './replay';

export class Plots {
  readonly all: Plot[] = [];

  /** `time` is the game's, of the tick that was played. The ledger is that of the first player. */
  sample(tick: number, time: number, players: readonly Player[], ledger: Ledger | undefined): void {
    const put = (title: string, label: string, value: number): void => this.put(title, label, tick, value);
    for (const [account, amount] of Object.entries(ledger ?? {}))
      put(`${players[0].id}'s ledger, in energy`, account, amount);
    for (const { id, record } of players) {
      const last = record.cpu.at(-1);
      put('CPU', id, last?.tick === time ? last.logic + last.intents : 0);
    }
    if (players.length > 0) put('CPU', 'the limit', players[0].cpuLimit);
    for (const { id, record, bucket } of players) {
      put('Bucket', id, bucket);
      put('Control points', id, record.counters.energyControl);
    }
  }

  private put(title: string, label: string, tick: number, value: number): void {
    let plot = this.all.find(each => each.title === title);
    if (!plot) this.all.push((plot = { title, lines: [] }));
    let line = plot.lines.find(([other]) => other === label);
    if (!line) plot.lines.push((line = [label, new Array<number>(tick).fill(0)]));
    line[1].push(Math.round(value * 10) / 10);
  }
}
