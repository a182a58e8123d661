import { existsSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { printable, quote } from '../util/printable';
import type { Credentials, Entry } from './entry';
import { readJsonCredentials, SAMPLE } from './json-credentials';
import { findYamlCredentials, readYamlCredentials } from './yaml-credentials';

const DEFAULT_PORT = { http: 80, https: 443 };

/** A server, an account on it and a branch. */
export type Destination = Entry & { port: number };

/** A file is read only if the one before lacks the entry. */
async function* credentialsIn(folder: string): AsyncGenerator<Credentials> {
  const json = path.join(folder, 'screeps.json');
  if (existsSync(json)) yield readJsonCredentials(json);
  const yaml = findYamlCredentials(folder);
  if (yaml !== undefined) yield readYamlCredentials(yaml);
}

async function credentialsWith(name: string, folder: string): Promise<Credentials> {
  const lacks: string[] = [];
  for await (const credentials of credentialsIn(folder)) {
    const { file, names } = credentials;
    if (names.includes(name)) return credentials;
    lacks.push(`${file} has no entry ${quote(name)}. Choose one of: ${printable(names.join(', '))}.`);
  }
  if (lacks.length > 0) throw new Error(lacks.join('\n'));
  throw new Error(
    `There is no screeps.json and no .screeps.yaml. Copy ${SAMPLE} to screeps.json and fill in an entry.`,
  );
}

/** An entry as it is written, for a command that needs no branch. */
export async function readServer(name: string, folder = '.'): Promise<Destination> {
  const credentials = await credentialsWith(name, folder);
  const entry = credentials.entryNamed(name);
  if (Array.isArray(entry))
    throw new Error(`In the entry "${name}" of ${credentials.file}, ${entry.join('; ')}. See ${credentials.sample}.`);
  return { ...entry, port: entry.port ?? DEFAULT_PORT[entry.protocol] };
}

export async function readDestination(name: string, folder = '.'): Promise<Destination> {
  const destination = await readServer(name, folder);
  if (destination.branch !== 'auto') return destination;
  return { ...destination, branch: await gitBranch(folder) };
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
