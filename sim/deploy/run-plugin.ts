import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { execaNode } from 'execa';
import { noAnswer, readAnswer } from './answer';
import type { Destination } from './destination';
import type { Modules } from './modules';
import type { Job, Report } from './plugin-process';

const { resolve } = createRequire(import.meta.url);

/** Extra seconds for Node and tsx to start on a busy machine, which should not count towards the server's timeout. */
const START_UP = 5;

/**
 * Uploads with rollup-plugin-screeps. The plugin neither awaits its requests nor reads the answers, so it runs in a
 * process of its own, which ends when the upload has. It takes every file in a folder, so it gets a fresh one.
 */
export async function runPlugin(destination: Destination, modules: Modules, timeout: number): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'picket-upload-'));
  try {
    for (const [name, text] of Object.entries(modules)) await writeFile(path.join(folder, `${name}.js`), text);
    const { timedOut, ipcOutput } = await execaNode(resolve('./plugin-process.ts'), {
      nodeOptions: ['--import', pathToFileURL(resolve('tsx')).href],
      ipcInput: { config: destination, file: path.join(folder, 'main.js') } satisfies Job,
      // Connect directly, as Api does. Its output is dropped, because with DEBUG set it logs the password.
      env: { no_proxy: '*' },
      stdio: 'ignore',
      timeout: (timeout + START_UP) * 1000,
      reject: false,
    });
    if (timedOut) throw noAnswer(destination, `waited ${timeout} s for the upload`);
    const report = ipcOutput[0] as Report | undefined;
    if (!report)
      throw new Error('rollup-plugin-screeps stopped before it finished. Install the packages afresh, and push again.');
    for (const answer of report.answers) readAnswer(answer, destination);
    if (report.failure) throw noAnswer(destination, report.failure);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
