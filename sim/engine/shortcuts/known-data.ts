// The driver copies a player's code and every object in sight into the script's heap in each tick. Most of it is there
// already, so only what has changed is sent, and the runtime puts the whole together again.
import type { Isolates, Sandbox } from '../internals';
import type { RoomObject } from '../objects';

/** A document as LokiJS holds it. */
export type Stored = RoomObject & { $loki: number; meta: { revision: number } };

export interface RuntimeData {
  userCode?: object;
  roomObjects: Record<string, Stored>;
  userObjects: Record<string, Stored>;
  /** In the order of `roomObjects`: each object, or its number if it is as it was. */
  news?: unknown[];
}

/** Runs in a new heap, in the scope of the game's runtime. */
const RECEIVE_NEWS = `function (scope) {
  const { init } = game;
  const code = scope.codeModules;
  let known = new Map();
  game.init = (...args) => {
    const data = args[2];
    if (!data.news) return init(...args);
    const objects = data.news.map(item => (typeof item === 'number' ? known.get(item) : item));
    known = new Map();
    Object.assign(data, { roomObjects: {}, userObjects: {} });
    for (const object of objects) {
      known.set(object.$loki, object);
      data.roomObjects[object._id] = object;
      if (object.user === data.user._id) data.userObjects[object._id] = object;
    }
    args[1] = code;
    return init(...args);
  };
}`;

/** For each heap, the revision of each object that it got in its last tick. */
const sent = new WeakMap<Sandbox, Map<number, number>>();

/** Call it in a heap's first tick. */
export function prepareForNews(sandbox: Sandbox): void {
  sandbox.evalFn(RECEIVE_NEWS);
  sent.set(sandbox, new Map());
}

function newsFor(sandbox: Sandbox, objects: readonly Stored[]): unknown[] {
  const last = sent.get(sandbox);
  const now = new Map<number, number>();
  sent.set(sandbox, now);
  return objects.map(object => {
    const { $loki, meta, type } = object;
    now.set($loki, meta.revision);
    // A script is handed a creep's own body, and may change it.
    if (type === 'creep') return object;
    const isUnchanged = last?.get($loki) === meta.revision;
    return isUnchanged ? $loki : object;
  });
}

/** The data to copy into a player's heap. `data` holds the database's own objects. */
export function dataToSend(isolates: Isolates, user: string, data: RuntimeData): RuntimeData {
  const sandbox = isolates.get(user) as Sandbox | undefined;
  if (!sandbox || !sent.has(sandbox)) return data;
  const news = newsFor(sandbox, Object.values(data.roomObjects));
  // The driver still reads these after the tick, and copies only what is enumerable.
  const hidden = { enumerable: false };
  Object.defineProperties(data, { userCode: hidden, roomObjects: hidden, userObjects: hidden });
  return Object.assign(data, { news });
}
