// A moment of a live server, as `picket pull` saves it, and how it becomes the engine's world.
import { z } from 'zod';
import type { Engine } from '../engine/engine';
import { replaceMap } from '../engine/map';
import { userNamed } from './player';

export const PULLED_FORMAT = 1;

/** The world's key for the player whose account it is. */
export const OWN_PLAYER = 'picketPlayer';

const Document = z.looseObject({ _id: z.string() });

const PulledRoom = z.object({
  name: z.string().regex(/^[WE]\d+[NS]\d+$/),
  terrain: z.string().regex(/^[0-3]{2500}$/, 'expected 2,500 digits'),
  /** The server's record of the room: its status, and when its zones end. */
  status: z.looseObject({ status: z.string() }),
  objects: z.array(Document.extend({ type: z.string(), x: z.number(), y: z.number() })),
  /** As the server packs them. */
  flags: z.string().optional(),
});

/** Documents are as the server stores them, but a user's id is the user's name. */
const Pulled = z.object({
  pulled: z.literal(PULLED_FORMAT, 'this version of Picket does not know that format'),
  time: z.int(),
  player: z.object({ name: z.string(), cpu: z.number(), gcl: z.number(), power: z.number(), money: z.number() }),
  others: z.array(z.string()),
  rooms: z.array(PulledRoom).min(1),
  memory: z.string(),
  segments: z.record(z.string(), z.string()),
  orders: z.array(Document),
  powerCreeps: z.array(Document),
});

export type Pulled = z.infer<typeof Pulled>;
export type PulledRoom = z.infer<typeof PulledRoom>;

export function checkPulled(content: unknown): Pulled {
  const { data, error } = Pulled.safeParse(content);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`${path.join('.')}: ${message}`);
}

function putUsers({ storage }: Engine, { player, others }: Pulled, bucket: number): void {
  const { name, ...account } = player;
  storage.insert('users', { ...userNamed(name), ...account, cpuAvailable: bucket });
  // Their code is not known, so their creeps and towers do nothing.
  for (const other of others) storage.insert('users', { ...userNamed(other), gcl: 0, active: 0 });
}

/** Replaces the map of a world that has no players. */
export function putPulled(engine: Engine, pulled: Pulled, bucket: number): void {
  const { storage } = engine;
  const { time, player, rooms, memory, segments, orders, powerCreeps } = pulled;
  replaceMap(
    engine,
    rooms.map(({ status, ...room }) => ({ ...room, fields: status, isClosed: status.status === 'out of borders' })),
  );
  putUsers(engine, pulled, bucket);
  for (const { name, flags } of rooms) {
    storage.activateRoom(name);
    if (flags) storage.insert('rooms.flags', { room: name, user: player.name, data: flags });
  }
  for (const order of orders) storage.insert('market.orders', order);
  for (const creep of powerCreeps) storage.insert('users.power_creeps', creep);
  for (const [id, text] of Object.entries(segments)) storage.setField(`memorySegments:${player.name}`, id, text);
  storage.set(`memory:${player.name}`, memory);
  storage.set('gameTime', time);
  storage.set(OWN_PLAYER, player.name);
}
