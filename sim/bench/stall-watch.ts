// Watches a player during a long run for stuck creeps and for colonies that have stopped mining.
import type { RoomObject } from '../engine/objects';
import { hasLeft, type RoomPlace } from '../geometry/world-map';
import type { Player } from '../world/player';
import type { World } from '../world/world';

/** Ticks between checks. It is a prime, so that the checks do not always meet the same phase of a cooldown. */
const SAMPLE_TICKS = 23;

/**
 * A creep is stuck after this many idle ticks: longer than a source takes to regenerate, or a first raid closes a room.
 */
const STUCK_TICKS = 500;

/** A colony that has mined nothing at home for a creep's whole life is starving. */
const STARVED_TICKS = 1500;

/** The roles that always have work. Other roles may wait for work, or stand guard. */
const WORKERS = /^(miner|hauler|upgrader|builder|wallRepairer|reserver|scout|pioneer|mineralMiner)-/;

/** A creep that only moves back and forth within this range counts as standing still. */
const PACING_RANGE = 3;

/** What a creep carries or a room's sources hold, and the time since which that has not changed. */
interface Since {
  state: string;
  time: number;
}

const isActing = ({ actionLog }: RoomObject): boolean => Object.values(actionLog ?? {}).some(Boolean);

export class StallWatch {
  readonly stuck = new Map<string, string>();
  readonly starved = new Map<string, string>();
  private idleCreeps = new Map<string, Since & { place: RoomPlace }>();
  private idleRooms = new Map<string, Since>();

  constructor(
    private readonly world: World,
    private readonly player: Player,
  ) {
    world.watchers.push({ after: () => this.watch() });
  }

  /** Work is looked for in every tick, because a small load is used up between two checks. */
  private watch(): void {
    for (const object of this.world.engine.storage.peek<RoomObject>('rooms.objects')) {
      if (object.type === 'creep' && isActing(object)) this.idleCreeps.delete(object._id);
    }
    if (this.world.time % SAMPLE_TICKS !== 0) return;
    this.checkCreeps();
    this.checkRooms();
  }

  private checkCreeps(): void {
    const { time } = this.world;
    const before = this.idleCreeps;
    this.idleCreeps = new Map();
    for (const creep of this.player.find({ type: 'creep', spawning: false })) {
      const { _id, name = '', room, x, y, store } = creep;
      if (!WORKERS.test(name) || isActing(creep)) continue;
      const state = JSON.stringify(store ?? null);
      let since = before.get(_id);
      if (since?.state !== state || hasLeft(since.place, creep, PACING_RANGE)) {
        since = { state, time, place: { room, x, y } };
      }
      this.idleCreeps.set(_id, since);
      if (time - since.time > STUCK_TICKS)
        this.stuck.set(name, `${name} stood idle at ${room} ${x},${y} until tick ${time}`);
    }
  }

  private checkRooms(): void {
    const { time } = this.world;
    const before = this.idleRooms;
    this.idleRooms = new Map();
    for (const room of new Set(this.player.find({ type: 'spawn' }).map(spawn => spawn.room))) {
      const sources = this.world.find({ room, type: 'source' });
      const state = sources.map(({ energy }) => energy).join();
      let since = before.get(room);
      if (since?.state !== state) since = { state, time };
      this.idleRooms.set(room, since);
      if (time - since.time > STARVED_TICKS) this.starved.set(room, `${room} mined nothing at home until tick ${time}`);
    }
  }
}
