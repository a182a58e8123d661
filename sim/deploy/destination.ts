import path from 'node:path';
import { execa } from 'execa';
import { readEntry, SAMPLE } from './config-file';
import { checkEntry, type Entry } from './entry';

const DEFAULT_PORT = { http: 80, https: 443 };

/** A server, an account on it and a branch, in the form that rollup-plugin-screeps takes. */
export type Destination = Entry & { port: number };

export async function readDestination(name: string, file = 'screeps.json'): Promise<Destination> {
  const entry = checkEntry(await readEntry(file, name));
  if (Array.isArray(entry)) throw new Error(`In the entry "${name}" of ${file}, ${entry.join('; ')}. See ${SAMPLE}.`);
  const { branch, protocol, port = DEFAULT_PORT[protocol] } = entry;
  if (branch !== 'auto') return { ...entry, port };
  return { ...entry, port, branch: await gitBranch(path.dirname(file)) };
}

async function gitBranch(cwd: string): Promise<string> {
  const { failed, stdout } = await execa('git', ['branch', '--show-current'], { cwd, reject: false });
  if (!failed && stdout) return stdout;
  throw new Error('"branch": "auto" needs a git checkout that is on a branch. Check one out, or name the branch.');
}

/** The server's address with no closing slash. It holds no secret. */
export function addressOf({ protocol, hostname, port, path }: Destination): string {
  const host = hostname.includes(':') ? `[${hostname}]` : hostname;
  return `${protocol}://${host}:${port}/${path.replace(/^\/+/, '')}`.replace(/\/+$/, '');
}
