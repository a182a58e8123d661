// The rooms that are followed on the websocket. Each sends its own message in a tick, and they are put together here.
import { type Account, terrainOf } from '../api/account';
import { channelOf, inTime, noteNames, objectsAfter, type RoomMessage } from '../api/rooms';
import type { GameSocket } from '../api/socket';
import type { RoomObject } from '../engine/objects';

interface Followed {
  terrain: string;
  objects: ReadonlyMap<string, RoomObject>;
  visual: string;
  /** The game time of its last message. */
  time?: number;
}

export interface Listeners {
  /** The rooms are as they will be when `Game.time` is this. */
  tick(time: number): void;
  say(news: string): void;
}

export class FollowedRooms {
  readonly all = new Map<string, Followed>();
  /** The users' names, by id. */
  readonly names = new Map<string, string>();
  private readonly asked = new Set<string>();
  /** The tick that some rooms have sent, and others not yet. */
  private pending?: number;
  private hasMetLimit = false;

  constructor(
    private readonly account: Account,
    private readonly socket: GameSocket,
    private readonly listeners: Listeners,
  ) {}

  /** Resolves when the room's objects have come. It is tried once. */
  async follow(room: string): Promise<void> {
    if (this.asked.has(room)) return;
    this.asked.add(room);
    const terrain = await terrainOf(this.account, room);
    const channel = channelOf(this.account, room);
    this.socket.on(`err@${channel}`, () => this.noteLimit());
    const first = new Promise<void>(resolve => {
      this.socket.subscribe<RoomMessage>(channel, (message, isFirst) => {
        this.receive(room, terrain, message, isFirst);
        resolve();
      });
    });
    await inTime(this.account, room, first);
  }

  private receive(room: string, terrain: string, message: RoomMessage, isFirst: boolean): void {
    const { gameTime: time, visual = '' } = message;
    if (time !== undefined && time !== this.pending) this.endTick();
    const before = isFirst ? undefined : this.all.get(room)?.objects;
    this.all.set(room, { terrain, objects: objectsAfter(before ?? new Map(), message), visual, time });
    noteNames(this.names, message);
    if (time === undefined) return;
    this.pending = time;
    if ([...this.all.values()].every(other => other.time === time)) this.endTick();
  }

  private endTick(): void {
    const time = this.pending;
    this.pending = undefined;
    if (time !== undefined) this.listeners.tick(time);
  }

  private noteLimit(): void {
    if (!this.hasMetLimit)
      this.listeners.say(
        'The server sends an account two rooms in a tick, your game client among them. Some will lag.',
      );
    this.hasMetLimit = true;
  }
}
