// The figures that the page plots.
import type { Player } from '../world/player';
import type { Plot } from './replay';

/** Ticks between points: enough detail for a plot, while a long run's file stays small. */
export const SAMPLE_TICKS = 50;

const ACCOUNTS = ['harvested', 'controller', 'spawning', 'building', 'repair', 'towers', 'decay'];

/** The engine's counter for each ledger account, used for a bot that has no ledger like Picket's. */
const COUNTERS: Record<string, string | undefined> = {
  harvested: 'energyHarvested',
  controller: 'energyControl',
  spawning: 'energyCreeps',
  building: 'energyConstruction',
};

export interface PicketMemory {
  picket?: {
    ledger?: Record<string, Record<string, number | undefined> | null> | null;
    creeps?: Record<string, { role?: string; mission?: string } | null> | null;
  } | null;
}

/** The ledger is shown as a mean over this many samples: 300 ticks, the time in which a source regenerates. */
const SMOOTHING = 6;

export class Plots {
  readonly sampled: number[] = [];
  private readonly plots = new Map<string, Plot>();
  private readonly totals: Record<string, number>[] = [];

  /** Adds a point to each plot. The ledger is plotted for the first player only. */
  sample(tick: number, players: readonly Player[], memory: PicketMemory): void {
    this.sampled.push(tick);
    for (const { id, record, bucket } of players) {
      const samples = record.cpu.slice(-SAMPLE_TICKS);
      const cpu = samples.reduce((sum, { logic, intents }) => sum + logic + intents, 0) / (samples.length || 1);
      this.put('Control points', id, record.counters.energyControl);
      this.put('CPU a tick', id, cpu);
      this.put('Bucket', id, bucket);
    }
    const ledgers = Object.values(memory.picket?.ledger ?? {});
    const totalOf = (account: string): number =>
      ledgers.length > 0
        ? ledgers.reduce((sum, ledger) => sum + (ledger?.[account] ?? 0), 0)
        : (players[0]?.record.counters[COUNTERS[account] ?? ''] ?? 0);
    const now: Record<string, number> = {
      tick,
      ...Object.fromEntries(ACCOUNTS.map(account => [account, totalOf(account)])),
    };
    const then = this.totals.at(-SMOOTHING) ?? this.totals[0] ?? now;
    for (const account of ACCOUNTS)
      this.put('Ledger, energy a tick', account, Math.max(0, now[account] - then[account]) / (tick - then.tick || 1));
    this.totals.push(now);
  }

  get all(): Plot[] {
    return [...this.plots.values()];
  }

  private put(title: string, line: string, value: number): void {
    const plot = this.plots.get(title) ?? { title, lines: {} };
    this.plots.set(title, plot);
    if (!Object.hasOwn(plot.lines, line)) plot.lines[line] = this.sampled.slice(1).map(() => null);
    plot.lines[line].push(Math.round(value * 10) / 10);
  }
}
