import { MultiBar, Presets, type SingleBar } from 'cli-progress';

/** Where output is not a terminal, the bar is printed as this many lines. */
const LINES = 10;
/** The bar is updated no more often than this, because its status line may query the world. */
const MOST_UPDATES = 500;

/** A progress bar on stderr, with lines on stdout scrolling above it. */
export class Progress {
  private readonly bars = new MultiBar(
    { format: '{bar} {value}/{total}  {status}', barsize: 24, clearOnComplete: true, forceRedraw: true },
    Presets.shades_classic,
  );
  private readonly bar?: SingleBar;

  constructor(private readonly steps: number) {
    if (process.stderr.isTTY) this.bar = this.bars.create(steps, 0, { status: '' });
  }

  update(step: number, status: () => string): void {
    const updates = this.bar ? MOST_UPDATES : LINES;
    if (step % Math.ceil(this.steps / updates) !== 0) return;
    if (this.bar) this.bar.update(step, { status: status() });
    else this.printBar(step, status());
  }

  private printBar(step: number, status: string): void {
    const done = Math.round((LINES * step) / this.steps);
    console.error(`[${'#'.repeat(done).padEnd(LINES)}] ${step}/${this.steps}  ${status}`);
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
