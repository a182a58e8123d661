import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'chai';
import { execaNode } from 'execa';
import pWaitFor from 'p-wait-for';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Only a command that hangs takes this long to print its next line. */
const PATIENCE_MS = 90_000;

/** The real build files round a tiny bot, in a scratch folder: the checkout's dist and screeps.json stay untouched. */
export class Project {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'picket-project-'));
  readonly env: Record<string, string> = {};
  private readonly runs: { stop(): Promise<unknown> }[] = [];

  constructor() {
    for (const name of ['package.json', 'rollup.config.js', 'tsconfig.json']) {
      cpSync(path.join(ROOT, name), this.path(name));
    }
    for (const name of ['node_modules', 'sim']) symlinkSync(path.join(ROOT, name), this.path(name), 'junction');
    this.writeBot('first');
  }

  path(name: string) {
    return path.join(this.folder, name);
  }

  write(name: string, content: string | Buffer) {
    mkdirSync(path.dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** A bot that notes in Memory the first and the last tick on which this version of it ran. */
  writeBot(version: string) {
    this.write(
      'src/main.ts',
      `export function loop(): void {
        const runs = Memory as unknown as Record<string, number[] | undefined>;
        runs['${version}'] = [runs['${version}']?.[0] ?? Game.time, Game.time];
      }`,
    );
  }

  copyRealBot() {
    cpSync(path.join(ROOT, 'src'), this.path('src'), { recursive: true });
  }

  picket(...args: string[]) {
    return this.run('sim/cli.ts', args, ['--import', 'tsx']);
  }

  rollup(...args: string[]) {
    return this.run('node_modules/rollup/dist/bin/rollup', ['-c', ...args], []);
  }

  async remove() {
    await Promise.all(this.runs.map(run => run.stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }

  private run(script: string, args: string[], nodeOptions: string[]) {
    const env = { NO_COLOR: '1', DEST: undefined, SCREEPS_CONFIG: undefined, ...this.env };
    const child = execaNode(script, args, { cwd: this.folder, env, nodeOptions, all: true, reject: false, ipc: false });
    let output = '';
    let ended = false;
    child.all.on('data', chunk => (output += chunk));
    const result = child.then(({ exitCode }) => {
      ended = true;
      return { exitCode, output };
    });
    const run = {
      result,
      input: child.stdin,
      /** Waits for this text, and returns all that was printed since the last wait. */
      async prints(text: string) {
        await pWaitFor(() => ended || output.includes(text), {
          timeout: { milliseconds: PATIENCE_MS, fallback: () => undefined },
        });
        expect(output, output).to.include(text);
        const end = output.indexOf(text) + text.length;
        const printed = output.slice(0, end);
        output = output.slice(end);
        return printed;
      },
      stop(signal: NodeJS.Signals = 'SIGINT') {
        child.kill(signal);
        return result;
      },
    };
    this.runs.push(run);
    return run;
  }
}
