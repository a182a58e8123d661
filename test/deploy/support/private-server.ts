import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pWaitFor from 'p-wait-for';
import { Api } from '../../../sim/api/api';
import { localDestination } from '../../../sim/serve/account';
import { startServer } from '../../../sim/serve/server';
import { prepareWorld } from '../../../sim/serve/world';
import { ensureServer } from '../../../sim/server/install';
import { SECRET } from './failure';
import { freePorts } from './ports';

/** Enters a line in the CLI of the server on this port, and returns the answer. */
export async function serverCli(port: number, line: string) {
  const cli = connect(port + 1, '127.0.0.1');
  let printed = '';
  cli.on('data', chunk => (printed += chunk));
  cli.write(`Promise.resolve().then(() => ${line}).then(JSON.stringify, String).then(text => '[[' + text + ']]')\n`);
  await pWaitFor(() => printed.includes(']]'), { timeout: 30_000 }).finally(() => cli.destroy());
  return /\[\[(.*)\]\]/s.exec(printed)![1];
}

/** The official private server, with a new world. */
export async function startPrivateServer(keepsMod: (mod: string) => boolean = () => true) {
  const server = await ensureServer();
  const ports = await freePorts();
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-world-'));
  await prepareWorld(folder, server, ports);
  const file = path.join(folder, 'mods.json');
  writeFileSync(file, JSON.stringify({ mods: JSON.parse(readFileSync(file, 'utf8')).mods.filter(keepsMod) }));
  let running = startServer(folder, server, ports.game);
  const destination = { ...localDestination(ports.game), password: SECRET };
  let accounts = 0;

  async function newAccount() {
    const entry = { ...destination, email: `player${++accounts}` };
    const api = new Api(entry);
    await api.post('/api/register/submit', { username: entry.email, password: SECRET });
    await api.signIn();
    return { entry, api };
  }

  async function restart(whileDown: () => Promise<unknown>) {
    await running.stop();
    await whileDown();
    running = startServer(folder, server, ports.game);
    await running.ready();
  }

  async function stop() {
    await running.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  await running.ready().catch(async error => {
    await stop();
    throw error;
  });
  return { destination, newAccount, restart, stop };
}

export type PrivateServer = Awaited<ReturnType<typeof startPrivateServer>>;
