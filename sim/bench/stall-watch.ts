// Watches a player during a long run for stuck creeps and for colonies that have stopped mining.
import type { RoomObject } from '../engine/objects';
import type { Position } from '../geometry/terrain';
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

interface Since {
  state: string;
  time: number;
  at?: Position;
}

const isActing = ({ actionLog }: RoomObject): boolean => Object.values(actionLog ?? {}).some(Boolean);

export class StallWatch {
  readonly stuck = new Map<string, string>();
  readonly starved = new Map<string, string>();
  private last = new Map<string, Since>();

  constructor(
    private readonly world: World,
    private readonly player: Player,
  ) {
    world.watchers.push({ after: () => this.watch() });
  }

  /** Work is looked for in every tick, because a small load is used up between two checks. */
  private watch(): void {
    const objects = this.world.engine.storage.peek<RoomObject>('rooms.objects');
    for (const object of objects) if (object.type === 'creep' && isActing(object)) this.last.delete(object._id);
    if (this.world.time % SAMPLE_TICKS === 0) this.look();
  }

  private look(): void {
    const { world, player } = this;
    const now = new Map<string, Since>();
    const ticksIn = (id: string, state: string, at?: Position): number => {
      const last = this.last.get(id);
      const hasLeft = at && last?.at && Math.max(Math.abs(at.x - last.at.x), Math.abs(at.y - last.at.y)) > PACING_RANGE;
      const since = last?.state === state && !hasLeft ? last : { state, time: world.time, at };
      now.set(id, since);
      return world.time - since.time;
    };
    for (const creep of player.find({ type: 'creep', spawning: false })) {
      const { _id, name = '', room, x, y, store } = creep;
      if (WORKERS.test(name) && !isActing(creep) && ticksIn(_id, JSON.stringify([room, store]), { x, y }) > STUCK_TICKS)
        this.stuck.set(name, `${name} stood idle at ${room} ${x},${y} until tick ${world.time}`);
    }
    for (const room of new Set(player.find({ type: 'spawn' }).map(spawn => spawn.room))) {
      const sources = world.find({ room, type: 'source' }).map(({ energy }) => energy);
      if (ticksIn(room, sources.join()) > STARVED_TICKS)
        this.starved.set(room, `${room} mined nothing at home until tick ${world.time}`);
    }
    this.last = now;
  }
}
