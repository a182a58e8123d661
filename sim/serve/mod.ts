// Picket's server mod. Every process of the server loads it, as JavaScript that world.ts compiles.
import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';

interface Database {
  saveDatabase(done: (error?: Error) => void): void;
}
interface Response {
  json(body: object): void;
}
type Handler = (request: unknown, response: Response) => void;
interface App {
  use(routes: string[], handler: Handler): void;
}
interface Storage {
  getDb: () => Database;
  loadDb: () => Promise<void>;
}
interface StorageMethods {
  dbEnvSmembers: (name: string, done: (error: unknown, members?: string[]) => void) => void;
}
interface Driver {
  config: { mainLoopResetInterval: number };
  notifyTickStarted: () => PromiseLike<unknown>;
  updateAccessibleRoomsList(): PromiseLike<unknown>;
  updateRoomStatusData(): PromiseLike<unknown>;
}
interface SocketModule {
  onSubscribe(channel: string, ...others: unknown[]): boolean;
  onUnsubscribe(channel: string, ...others: unknown[]): void;
}
interface Backend {
  on(event: 'expressPreConfig', listener: (app: App) => void): void;
  socketUpdateThrottle: number;
  socketModules: { rooms: (...hooks: unknown[]) => SocketModule };
}
interface Config {
  engine?: { driver: Driver };
  storage?: Storage;
  backend?: Backend;
  common: { storage: { db: { users: { findOne(query: object): Promise<{ _id: string } | null> } } } };
}

/**
 * The engine goes on without the scripts when a tick takes longer. Its own 5 s may pass before the runner has even
 * started on a busy machine, and the bot would lose that tick.
 */
const LONGEST_TICK_MS = 30_000;

/** The server's own 200 ms would keep most ticks of a fast game from the live view. */
const SHORTEST_TICK_SENT_MS = 40;

/** The server only logs a mod that throws, and would go on to call Steam. */
export default function mod(config: Config): void {
  try {
    sendAtOnce();
    if (config.backend) {
      stayOffline(config);
      sendEveryRoom(config.backend);
      config.backend.socketUpdateThrottle = SHORTEST_TICK_SENT_MS;
    }
    if (config.engine) {
      listRoomsBeforeFirstTick(config.engine.driver);
      config.engine.driver.config.mainLoopResetInterval = LONGEST_TICK_MS;
    }
    if (config.storage) {
      readMissingSetsAsEmpty();
      saveOnStop(config.storage);
    } else {
      onStop(() => process.exit());
    }
  } catch (error) {
    console.error(error);
    process.exit(1);
  }
}

/** A tick is many small messages to the storage. TCP would hold each back for 40 ms, so no tick could be under a second. */
function sendAtOnce(): void {
  for (const channel of ['net.client.socket', 'net.server.socket'])
    subscribe(channel, message => (message as { socket: Socket }).socket.setNoDelay());
}

/** The launcher asks a process to stop by closing its channel, which also closes if the launcher is killed. */
function onStop(stop: () => void): void {
  if (process.connected) process.once('disconnect', stop);
  else stop();
}

/** Saves the world on shutdown. By itself, the storage saves every ten seconds and loses the changes since then. */
function saveOnStop(storage: Storage): void {
  const { getDb, loadDb } = storage;
  let database: Database;
  storage.getDb = () => {
    database = getDb();
    return database;
  };
  storage.loadDb = async () => {
    // Saving before the world has loaded would empty it.
    await loadDb();
    // The storage's own listener would exit before the save.
    process.removeAllListeners('disconnect');
    onStop(() => database.saveDatabase(error => process.exit(error ? 1 : 0)));
  };
}

/** The engine deletes the set of active rooms in each tick. A cron job that got no list for it would crash the backend. */
function readMissingSetsAsEmpty(): void {
  const methods = createRequire(process.argv[1])('../lib/db') as StorageMethods;
  const { dbEnvSmembers } = methods;
  methods.dbEnvSmembers = (name, done) => dbEnvSmembers(name, (error, members = []) => done(error, members));
}

/**
 * The engine first writes the rooms' statuses after tick 20. The runner looks for them on tick 1 and keeps what it
 * found for a minute, during which `Game.map.getRoomStatus` would throw.
 */
function listRoomsBeforeFirstTick(driver: Driver): void {
  const { notifyTickStarted } = driver;
  driver.notifyTickStarted = async () => {
    await Promise.all([driver.updateAccessibleRoomsList(), driver.updateRoomStatusData()]);
    driver.notifyTickStarted = notifyTickStarted;
    return notifyTickStarted();
  };
}

/**
 * The server sends an account two rooms in a tick, and the live view shows all that it has. Each copy of the module
 * keeps its own count, so each room gets a copy.
 */
function sendEveryRoom({ socketModules }: Backend): void {
  const { rooms } = socketModules;
  socketModules.rooms = (...hooks) => {
    const copies = new Map<string, SocketModule>();
    return {
      onSubscribe(channel, ...others) {
        if (!channel.startsWith('room:')) return false;
        const copy = copies.get(channel) ?? rooms(...hooks);
        copies.set(channel, copy);
        return copy.onSubscribe(channel, ...others);
      },
      onUnsubscribe: (channel, ...others) => copies.get(channel)?.onUnsubscribe(channel, ...others),
    };
  };
}

function stayOffline({ backend, common }: Config): void {
  const requireInBackend = createRequire(process.argv[1]);
  const authlib = requireInBackend('../lib/authlib') as { genToken(user: string): Promise<string> };
  // `ready` fetches the list of Steam's methods. Without that list the module has no call to make.
  const steam = requireInBackend('steam-webapi') as { ready(done: () => void): void };
  steam.ready = done => done();

  async function signInAsOwner(): Promise<object> {
    const user = await common.storage.db.users.findOne({ username: process.env.PICKET_USER });
    if (!user) return { error: 'no account yet' };
    return { ok: 1, token: await authlib.genToken(user._id), steamid: '0' };
  }

  backend?.on('expressPreConfig', app => {
    // Only Steam can check the game client's ticket. Whoever is at this machine owns the bot, so let them in as it.
    app.use(['/api/auth/steam-ticket'], (_request, response) => {
      void signInAsOwner().then(body => response.json(body));
    });
    app.use(['/api/auth/steam', '/api/auth/github', '/api/auth/gitlab'], (_request, response) =>
      response.json({ error: 'this server is offline: sign in with a password' }),
    );
  });
}
