import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Api } from '../../../sim/deploy/api';
import { localDestination } from '../../../sim/serve/account';
import { startServer } from '../../../sim/serve/server';
import { prepareWorld } from '../../../sim/serve/world';
import { ensureServer } from '../../../sim/server/install';
import { SECRET } from './failure';
import { freePorts } from './ports';

/** The official private server, with a new world. */
export async function startPrivateServer(keepsMod: (mod: string) => boolean = () => true) {
  const server = await ensureServer();
  const ports = await freePorts();
  const folder = mkdtempSync(path.join(tmpdir(), 'picket-world-'));
  await prepareWorld(folder, server, ports);
  const file = path.join(folder, 'mods.json');
  writeFileSync(file, JSON.stringify({ mods: JSON.parse(readFileSync(file, 'utf8')).mods.filter(keepsMod) }));
  const running = startServer(folder, server, ports.game);
  const destination = { ...localDestination(ports.game), password: SECRET };
  let accounts = 0;

  async function newAccount() {
    const entry = { ...destination, email: `player${++accounts}` };
    const api = new Api(entry);
    await api.post('/api/register/submit', { username: entry.email, password: SECRET });
    await api.signIn();
    return { entry, api };
  }

  async function stop() {
    await running.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  await running.ready().catch(async error => {
    await stop();
    throw error;
  });
  return { destination, newAccount, stop };
}

export type PrivateServer = Awaited<ReturnType<typeof startPrivateServer>>;
