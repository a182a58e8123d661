import { MultiBar, Presets, type SingleBar } from 'cli-progress';

/** Where output is not a terminal, the bar is printed as this many lines. */
const LINES = 10;
/** The bar is updated only this often, because its status line queries the world. */
const TICKS_PER_UPDATE = 10;

/** A progress bar on stderr, with lines on stdout scrolling above it. */
export class Progress {
  private readonly bars = new MultiBar(
    { format: '{bar} {value}/{total}  {status}', barsize: 24, clearOnComplete: true, forceRedraw: true },
    Presets.shades_classic,
  );
  private readonly bar?: SingleBar;

  constructor(private readonly ticks: number) {
    if (process.stderr.isTTY) this.bar = this.bars.create(ticks, 0, { status: '' });
  }

  update(tick: number, status: () => string): void {
    if (this.bar) {
      if (tick % TICKS_PER_UPDATE === 0) this.bar.update(tick, { status: status() });
    } else if (tick % Math.ceil(this.ticks / LINES) === 0) {
      const done = Math.round((LINES * tick) / this.ticks);
      console.error(`[${'#'.repeat(done).padEnd(LINES)}] ${tick}/${this.ticks}  ${status()}`);
    }
  }

  say(line: string): void {
    if (this.bar) {
      process.stderr.cursorTo(0);
      process.stderr.clearLine(0);
    }
    console.log(line);
  }

  stop(): void {
    if (this.bar) this.bars.stop();
  }
}
