// The rival as a player: it is given teams, each with a tactic.
import type { Fields, RoomObject } from '../engine/objects';
import { type Position, tileOf } from '../geometry/terrain';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import type { World } from '../world/world';
import type { Orders, Tactic } from './bot/tactic';
import { type Body, freeTilesNear, joinPartner } from './partner';

const SCRIPT = new URL('bot/main.ts', import.meta.url);

const blockAt = ({ x, y }: Position): Position[] => [
  { x, y },
  { x: x + 1, y },
  { x, y: y + 1 },
  { x: x + 1, y: y + 1 },
];

function firstBlockAmong(free: readonly Position[]): Position[] | undefined {
  const tiles = new Set(free.map(tileOf));
  return free.map(blockAt).find(block => block.every(at => tiles.has(tileOf(at))));
}

export class Rival {
  readonly player: Player;

  constructor(
    private readonly world: World,
    name = 'Raider',
  ) {
    const earlier = world.engine.storage.get(`memory:${name}`) as string | undefined;
    const { orders } = JSON.parse(earlier ?? '{}') as { orders?: Orders };
    this.player = joinPartner(world, SCRIPT, orders, name);
  }

  get id(): string {
    return this.player.id;
  }

  get creeps(): RoomObject[] {
    return this.player.find({ type: 'creep' });
  }

  /** Puts a team on these tiles. */
  place(
    room: Room,
    tiles: readonly Position[],
    bodies: readonly Body[],
    tactic: Tactic,
    fields?: Fields,
  ): RoomObject[] {
    const { orders } = this.player.memory as { orders: Orders };
    const team = `team${Object.keys(orders).length}`;
    this.player.memory = { orders: { ...orders, [team]: { ...tactic, room: room.name, since: this.world.time } } };
    return bodies.map((body, i) => room.addCreep(body, tiles[i], { user: this.id, name: `${team} ${i}`, ...fields }));
  }

  /** Puts a team on the free tiles that are the shortest walk from `at`. A block is filled row by row. */
  send(room: Room, at: Position, bodies: readonly Body[], tactic: Tactic, fields?: Fields): RoomObject[] {
    const free = freeTilesNear(room, at);
    const block = tactic.isBlock ? firstBlockAmong(free) : undefined;
    // A wall right behind the exit may leave no room for a block, or for all of the team.
    return this.place(room, block ?? free, bodies.slice(0, free.length), { ...tactic, isBlock: !!block }, fields);
  }
}
