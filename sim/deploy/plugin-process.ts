// The process in which rollup-plugin-screeps uploads. See run-plugin.ts.
import { subscribe } from 'node:diagnostics_channel';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import type { Answer } from './answer';
import type { Destination } from './destination';

export interface Job {
  config: Destination;
  /** The plugin uploads every module in this file's folder. */
  file: string;
}

type Screeps = (options: { config: Destination }) => { writeBundle(output: { file: string }): void };

// The package's types declare a default export that it does not have.
const screeps = createRequire(import.meta.url)('rollup-plugin-screeps') as Screeps;

const answers: Answer[] = [];
let failure: string | undefined;

export interface Report {
  answers: Answer[];
  failure?: string;
}

// The plugin discards the server's responses, so they are intercepted here.
subscribe('http.client.response.finish', message => {
  const { request, response } = message as { request: ClientRequest; response: IncomingMessage };
  const route = request.path.slice(request.path.lastIndexOf('/api/'));
  const chunks: Buffer[] = [];
  response.on('data', (chunk: Buffer) => chunks.push(chunk));
  response.on('end', () => {
    const body = Buffer.concat(chunks).toString();
    answers.push({ route, status: response.statusCode ?? 0, headers: response.headers, body });
  });
});

process.on('unhandledRejection', error => {
  failure = (error as Error).message;
});

process.once('message', ({ config, file }: Job) => {
  screeps({ config }).writeBundle({ file });
  process.once('beforeExit', () => process.send?.({ answers, failure } satisfies Report));
});
