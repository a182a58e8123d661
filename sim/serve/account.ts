import { Api } from '../api/api';
import type { Destination } from '../api/destination';
import type { Modules } from '../deploy/modules';
import { upload } from '../deploy/upload';
import { HOST } from './ports';

export const USERNAME = 'picket';
/** The password is not a secret: the server listens on this machine only, where its CLI is open to everyone anyway. */
export const PASSWORD = 'picket';

/** Open ground among the sources and the controller of a two-source room. Every new world has the same map. */
export const FIRST_SPAWN = { name: 'Spawn1', room: 'W7N3', x: 34, y: 10 };
/** The game client asks a player who has no badge to draw one first. */
const BADGE = { type: 1, color1: '#1b4332', color2: '#f1faee', color3: '#f1faee', param: 0, flip: false };

export function localDestination(port: number): Destination {
  return { protocol: 'http', hostname: HOST, port, path: '/', branch: 'default', email: USERNAME, password: PASSWORD };
}

/** Creates the bot's account and first spawn if they are missing, and uploads the code. Returns a status line. */
export async function installBot(port: number, modules: Modules): Promise<string> {
  const destination = localDestination(port);
  const api = new Api(destination);
  // This route refuses a name that is taken.
  const isNew = await api.get('/api/register/check-username', { username: USERNAME }).then(Boolean, () => false);
  if (isNew) await api.post('/api/register/submit', { username: USERNAME, password: PASSWORD });
  await api.signIn();
  if (isNew) await api.post('/api/user/badge', { badge: BADGE });
  await upload(destination, modules, { activate: true });

  const { status } = await api.get<{ status: 'empty' | 'normal' | 'lost' }>('/api/user/world-status');
  if (status === 'lost') return 'Picket has lost its last spawn. Respawn in the game client, or delete the world.';
  if (status === 'normal') {
    const { time } = await api.get<{ time: number }>('/api/game/time');
    return `Picket resumes at tick ${time} with the new code.`;
  }
  return placeFirstSpawn(api, isNew);
}

async function placeFirstSpawn(api: Api, isNewAccount: boolean): Promise<string> {
  try {
    await api.post('/api/game/place-spawn', FIRST_SPAWN);
    return `Picket has placed its first spawn in ${FIRST_SPAWN.room}.`;
  } catch (error) {
    if (isNewAccount) throw error;
    // After a respawn the game imposes a wait, and the room may be taken. The client is the way to choose another.
    return `Picket has no spawn: place one in the game client. ${(error as Error).message}`;
  }
}
