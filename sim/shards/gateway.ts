// What makes a world one of several shards. The private server has none of it, so it follows the game's API docs.
import _ from 'lodash';
import type { RoomObject } from '../engine/objects';
import { groundAt, type Position, square } from '../geometry/terrain';
import type { Player } from '../world/player';
import type { World } from '../world/world';

/** A creep between two shards. `from` is the room of the portal that it took. */
interface Crossing {
  creep: RoomObject;
  ticksToLive: number;
  from: ShardRoom;
  to: ShardRoom;
}

export interface ShardRoom {
  shard: string;
  room: string;
}

/** All that the shards have in common. They play in turn, and hand it on. */
export interface Common {
  /** Each shard's InterShardMemory. */
  texts: Record<string, string>;
  /** The account's CPU on each shard. The game allows one change in 12 hours, which is longer than any game here. */
  shares: Record<string, number>;
  hasChangedShares?: boolean;
  crossings: Crossing[];
}

/** What a script has asked for in its tick. */
interface Asked {
  text?: string;
  shares?: Common['shares'];
}

const ASKED = '__picketShard';

/** The engine carries a creep to any portal's x and y. This x is in no room, and y then tells which portal it was. */
const NOWHERE = -1;

const apiFor = (name: string, { texts, shares, hasChangedShares }: Common): string => `() => {
  const texts = ${JSON.stringify(texts)}, shares = ${JSON.stringify(shares)}, asked = global.${ASKED} = {};
  Game.shard.name = ${JSON.stringify(name)};
  Game.cpu.shardLimits = { ...shares };
  Game.cpu.setShardLimits = wanted => {
    if (${!!hasChangedShares}) return ERR_BUSY;
    const isValid = _.every(wanted, (cpu, shard) => cpu === 0 || (shard in shares && cpu > 0)) && _.sum(wanted) === _.sum(shares);
    if (!isValid) return ERR_INVALID_ARGS;
    asked.shares = _.mapValues(shares, (_cpu, shard) => wanted[shard] ?? 0);
    return OK;
  };
  global.InterShardMemory = {
    getLocal: () => asked.text ?? texts[Game.shard.name] ?? '',
    setLocal(text) {
      if (typeof text !== 'string' || text.length > 100 * 1024) throw new Error('InterShardMemory takes 100 KB of text');
      asked.text = text;
    },
    getRemote(shard) {
      if (!/^shard[0-3]$/.test(shard) || shard === Game.shard.name) throw new Error('Invalid shard name');
      return texts[shard] ?? null;
    },
  };
}`;

export class Gateway {
  private readonly portals: { room: string; at: Position; to: ShardRoom }[] = [];

  constructor(
    private readonly world: World,
    private readonly player: Player,
    readonly name: string,
    public common: Common,
  ) {
    world.watchers.unshift({ before: () => this.beginTick(), after: () => this.endTick() });
  }

  addPortal(room: string, at: Position, to: ShardRoom): void {
    const destination = { ...to, x: NOWHERE, y: this.portals.length };
    this.world.room(room).add(at, { type: 'portal', destination });
    this.portals.push({ room, at, to });
  }

  private beginTick(): void {
    const { world, player, name, common } = this;
    for (const crossing of _.remove(common.crossings, ({ to }) => to.shard === name)) this.letIn(crossing);
    if (player.cpuLimit !== common.shares[name])
      world.engine.storage.update('users', player.id, { cpu: common.shares[name] });
    player.preamble = apiFor(name, common);
  }

  private endTick(): void {
    const { world, player, name, common } = this;
    const json = world.engine.inspect(player.id, `[JSON.stringify(global.${ASKED}), delete global.${ASKED}][0]`);
    const { text, shares } = JSON.parse((json as string | undefined) ?? '{}') as Asked;
    if (text !== undefined) common.texts[name] = text;
    if (shares) Object.assign(common, { shares, hasChangedShares: true });
    for (const creep of player.find({ type: 'creep' })) this.letOut(creep);
  }

  /** The engine leaves a creep where it is, with its `interRoom`, if this world lacks the room that it is bound for. */
  private letOut(creep: RoomObject): void {
    const { x, y } = (creep.interRoom as Position | null | undefined) ?? creep;
    if (x !== NOWHERE) return;
    const { room, to } = this.portals[y];
    const ticksToLive = Number(creep.ageTime) - this.world.time;
    this.common.crossings.push({ creep, ticksToLive, from: { shard: this.name, room }, to });
    this.world.remove(creep);
  }

  /** A creep keeps its name, body, cargo and life. It comes out beside the portal that leads back. */
  private letIn({ creep, ticksToLive, from, to }: Crossing): void {
    const room = this.world.room(to.room);
    const twin = this.portals.find(portal => portal.room === to.room && _.isEqual(portal.to, from));
    if (!twin) throw new Error(`${to.shard}/${to.room} has no portal back to ${from.shard}/${from.room}`);
    const isFree = (at: Position): boolean =>
      groundAt(room.terrain, at) !== 'wall' && room.find({ ...at }).length === 0;
    const at = square(twin.at, 1).find(isFree) ?? twin.at;
    const kept = _.omit(creep, '_id', '$loki', 'meta', 'interRoom', 'actionLog');
    room.add(at, { ...kept, ageTime: this.world.time + ticksToLive });
  }
}
