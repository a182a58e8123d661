// Mocha's reporter for suites that run side by side: whole lines that name their test, and the results in a file.
import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

export interface Results {
  passed: number;
  pending: number;
  /** The full title of each test that failed, or whose hook did, with its file and its error's message. */
  failures: { title: string; file?: string; message?: string }[];
}

const { Base } = Mocha.reporters;

/** A test that takes longer has its time shown. */
const SLOW_MS = 1000;

function timeOf(test: Mocha.Test): string {
  const duration = Number(test.duration);
  if (duration >= SLOW_MS) return ` (${Math.round(duration / 1000)} s)`;
  return '';
}

export default class Reporter extends Base {
  constructor(runner: Mocha.Runner, options: Mocha.MochaOptions) {
    super(runner, options);
    runner.on('pass', test => {
      Base.consoleLog(`${Base.color('checkmark', Base.symbols.ok)} ${test.fullTitle()}${timeOf(test)}`);
    });
    runner.on('fail', (test, { message }: Error) =>
      Base.consoleLog(Base.color('fail', `${Base.symbols.err} ${test.fullTitle()}: ${message}`)),
    );
    runner.once('end', () => {
      Base.list(this.failures);
      const failures = this.failures.map(failed => {
        const test = failed.ctx?.currentTest ?? failed;
        return { title: test.fullTitle(), file: failed.file, message: failed.err?.message };
      });
      const results: Results = { passed: this.stats.passes, pending: this.stats.pending, failures };
      writeFileSync((options.reporterOptions as { output: string }).output, JSON.stringify(results));
    });
  }
}
