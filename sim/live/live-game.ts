// Records a game on a server as it is played, with its console.
import { EventEmitter } from 'node:events';
import { type Account, describeAccount } from '../api/account';
import type { GameSocket } from '../api/socket';
import type { RoomObject } from '../engine/objects';
import { exitsOn, roomBeyond, sidesNear } from '../geometry/world-map';
import { OverlayRecorder } from '../replay/overlays';
import { Recording } from '../replay/recording';
import type { ConsoleLine, News, Replay } from '../replay/replay';
import type { PlayersLine } from '../replay/sight';
import { ERROR_LINE } from '../world/record';
import { eventsBetween } from './action-logs';
import { FollowedRooms } from './followed-rooms';
import { GameConsole } from './game-console';

/** Once this many ticks are recorded, the older half is dropped. They take about 20 MB for each colony. */
const MOST_TICKS = 20_000;

/** The console keeps this many lines for a page that is opened later. */
const MOST_LINES = 1000;

/** Drawings are large, and many change in every tick. */
const VISUALS_PERIOD = 5;

/** A server that has crashed repeats its last few ticks. One that is farther behind has another world. */
const MOST_TICKS_REPEATED = 100;

/** What a page has so far. */
export interface Known {
  firstTick: number;
  lastTick: number;
  nextLine: number;
}

export interface LiveOptions {
  /** Follows each room that the account's creeps come to. Only Picket's own server sends that many. */
  spreads?: boolean;
}

/** It emits `change` after each tick and each line of the console. */
export class LiveGame extends EventEmitter {
  private readonly rooms: FollowedRooms;
  private readonly console: GameConsole;
  private overlays = new OverlayRecorder();
  private recording = new Recording(this.overlays);
  private objects: ReadonlyMap<string, RoomObject> = new Map();
  private lines: ConsoleLine[] = [];
  private nextLine = 0;
  /** The lines since the last tick. */
  private unrecorded: PlayersLine[] = [];
  private cpu = 0;
  private drawnAt = -Infinity;

  constructor(
    private readonly account: Account,
    socket: GameSocket,
    private readonly options: LiveOptions,
  ) {
    super();
    this.setMaxListeners(0);
    this.rooms = new FollowedRooms(account, socket, { tick: time => this.record(time), say: this.say });
    this.console = new GameConsole(account, socket, line => this.hear(line));
    socket.subscribe<{ cpu: unknown }>(`user:${account.user._id}/cpu`, ({ cpu }) => (this.cpu = Number(cpu) || 0));
  }

  readonly say = (text: string): void => this.hear({ kind: 'news', text });

  /** Resolves when there is a tick to show, even on a server that is paused. */
  async follow(rooms: readonly string[]): Promise<void> {
    const { api, shard } = this.account;
    for (const room of rooms) await this.rooms.follow(room);
    const { time } = await api.get<{ time: number }>('/api/game/time', { shard });
    if (this.recording.lastTick < 0) this.record(time);
  }

  async type(expression: string): Promise<void> {
    this.hear({ kind: 'order', text: expression });
    await this.console.send(expression).catch(({ message }: Error) => this.say(`It was not sent. ${message}`));
  }

  toReplay(since?: number): Replay {
    return { ...this.recording.toReplay(describeAccount(this.account), since), isLive: true };
  }

  hasNewsFor({ firstTick, lastTick, nextLine }: Known): boolean {
    const { recording } = this;
    return firstTick !== recording.firstTick || lastTick !== recording.lastTick || nextLine !== this.nextLine;
  }

  newsFor(known: Known): News {
    const { firstTick, lastTick } = this.recording;
    const isSameRecording = known.firstTick === firstTick && known.lastTick >= firstTick && known.lastTick <= lastTick;
    const since = isSameRecording ? known.lastTick + 1 : firstTick;
    const lines = this.lines.slice(Math.max(0, this.lines.length - (this.nextLine - known.nextLine)));
    return { replay: this.toReplay(since), since, lines, nextLine: this.nextLine };
  }

  private hear(given: ConsoleLine): void {
    const isLoggedError = given.kind === 'log' && ERROR_LINE.test(given.text);
    const line: ConsoleLine = isLoggedError ? { ...given, kind: 'error' } : given;
    this.lines = [...this.lines.slice(1 - MOST_LINES), line];
    this.nextLine++;
    if (this.unrecorded.length < MOST_LINES) this.unrecorded.push({ ...line, player: this.account.user.username });
    this.emit('change');
  }

  private record(time: number): void {
    if (time < this.recording.lastTick - MOST_TICKS_REPEATED) this.beginAgain();
    if (time <= this.recording.lastTick) return;
    const { recording, rooms, account, objects: before } = this;
    const now = new Map([...rooms.all.values()].flatMap(({ objects }) => [...objects]));
    this.objects = now;
    recording.add({
      tick: time,
      time,
      players: [account.user.username],
      rooms: rooms.all.keys(),
      objects: [...now.values(), ...this.departed(before)],
      events: eventsBetween(before, now),
      lines: this.unrecorded.splice(0),
      terrainOf: room => rooms.all.get(room)!.terrain,
      nameOf: user => rooms.names.get(user) ?? user,
      versionOf: object => object,
      reasonOf: () => ({}),
    });
    recording.plots.put('CPU', time, { [account.user.username]: this.cpu });
    this.keepVisuals(time);
    if (time - recording.firstTick >= MOST_TICKS) recording.forgetBefore(time - MOST_TICKS / 2);
    if (this.options.spreads) this.followCreeps();
    this.emit('change');
  }

  private beginAgain(): void {
    this.overlays = new OverlayRecorder();
    this.recording = new Recording(this.overlays);
    this.objects = new Map();
    this.drawnAt = -Infinity;
  }

  private keepVisuals(time: number): void {
    if (time - this.drawnAt < VISUALS_PERIOD) return;
    this.drawnAt = time;
    this.overlays.keepOwn(time, Object.fromEntries([...this.rooms.all].map(([room, { visual }]) => [room, visual])));
  }

  /** The rooms that a creep could be in after its next step. */
  private roomsAhead(creep: RoomObject): string[] {
    const { terrain = '' } = this.rooms.all.get(creep.room) ?? {};
    const sides = sidesNear(creep, 1).filter(side => exitsOn(terrain, side).length > 0);
    return sides.map(side => roomBeyond(creep.room, side));
  }

  /** The creeps that have gone by an exit to a room that is not followed. One that has died leaves a tombstone. */
  private departed(before: ReadonlyMap<string, RoomObject>): RoomObject[] {
    const gone = [...before.values()].filter(({ _id, type }) => type === 'creep' && !this.objects.has(_id));
    return gone.flatMap(creep => {
      const room = this.roomsAhead(creep).find(other => !this.rooms.all.has(other));
      const isDead = [...this.objects.values()].some(({ creepId }) => creepId === creep._id);
      if (!room || isDead) return [];
      return { ...creep, room };
    });
  }

  private followCreeps(): void {
    const own = [...this.objects.values()].filter(
      ({ type, user }) => type === 'creep' && user === this.account.user._id,
    );
    // An exit may lead off the map.
    for (const room of own.flatMap(creep => this.roomsAhead(creep))) this.rooms.follow(room).catch(() => undefined);
  }
}
