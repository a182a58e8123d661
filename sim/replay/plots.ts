// The figures that the page plots, one for each tick.
import type { Player } from '../world/player';
import type { Ledger } from './ledger';
import type { Plot } from './replay';

/** A script that did not run at that time used none. */
function cpuAt(time: number, { record }: Player): number {
  const last = record.cpu.at(-1);
  if (last?.tick !== time) return 0;
  return last.logic + last.intents;
}

export class Plots {
  readonly all: Plot[] = [];

  /** `time` is the game's, of the tick that was played. The ledger is that of the first player. */
  sample(tick: number, time: number, players: readonly Player[], ledger: Ledger | undefined): void {
    const put = (title: string, label: string, value: number): void => this.put(title, label, tick, value);
    for (const [account, amount] of Object.entries(ledger ?? {}))
      put(`${players[0].id}'s ledger, in energy`, account, amount);
    for (const player of players) put('CPU', player.id, cpuAt(time, player));
    if (players.length > 0) put('CPU', 'the limit', players[0].cpuLimit);
    for (const { id, record, bucket } of players) {
      put('Bucket', id, bucket);
      put('Control points', id, record.counters.energyControl);
    }
  }

  private put(title: string, label: string, tick: number, value: number): void {
    let plot = this.all.find(each => each.title === title);
    if (!plot) {
      plot = { title, lines: [] };
      this.all.push(plot);
    }
    let line = plot.lines.find(([other]) => other === label);
    if (!line) {
      line = [label, new Array<number>(tick).fill(0)];
      plot.lines.push(line);
    }
    line[1].push(Math.round(value * 10) / 10);
  }
}
