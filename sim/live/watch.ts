// The live view: a recording that grows with the game, and the page that shows it.
import { once } from 'node:events';
import { type Account, coloniesOf, describeAccount } from '../api/account';
import { GameSocket } from '../api/socket';
import { listenForInterrupt } from '../util/interrupt';
import { LiveGame, type LiveOptions } from './live-game';
import { type PageServer, servePage } from './page-server';

interface ViewOptions extends LiveOptions {
  port?: number;
  /** Is told when the connection is lost, and when it is back. */
  say: (news: string) => void;
}

export interface LiveView extends PageServer {
  /** Rejects if the server comes to refuse the login. */
  ended: Promise<void>;
}

/** Throws unless the server has the room. */
async function checkRoom({ api, shard }: Account, room: string): Promise<void> {
  const { room: found } = await api.get<{ room?: { status?: string } | null }>('/api/game/room-status', {
    room,
    shard,
  });
  if (!found?.status) throw new Error(`The server has no room ${room}.`);
}

export async function openLiveView(
  account: Account,
  rooms: readonly string[],
  options: ViewOptions,
): Promise<LiveView> {
  for (const room of rooms) await checkRoom(account, room);
  const socket = await GameSocket.open(account.api, news => {
    game.say(news);
    options.say(news);
  });
  const game = new LiveGame(account, socket, options);
  try {
    await Promise.race([game.follow(rooms), socket.ended]);
    const page = await servePage(game, options.port);
    function close(): void {
      page.close();
      socket.close();
      account.api.close();
    }
    return { address: page.address, ended: socket.ended, close };
  } catch (error) {
    socket.close();
    throw error;
  }
}

/** Runs until Ctrl-C. */
export async function watch(account: Account, named: readonly string[], port?: number): Promise<void> {
  const rooms = named.length > 0 ? named : (await coloniesOf(account)).slice(0, 1);
  if (rooms.length === 0) throw new Error(`Name a room: ${describeAccount(account)} owns none.`);
  const view = await openLiveView(account, rooms, { port, say: console.error });
  const interrupted = once(listenForInterrupt(), 'abort');
  console.log(`Watching ${rooms.join(' and ')} as ${describeAccount(account)}. Ctrl-C stops. Open this in a browser:`);
  console.log(view.address);
  await Promise.race([interrupted, view.ended]).finally(() => view.close());
}
