// What stands in other people's rooms, as an attacker needs to know it.
import type { Blocks } from '../grid/breach';
import { type Tile, tileOf } from '../grid/tile';
import { isWarlike } from '../rules/power';
import { isObstacle } from '../rules/structures';
import { prune, section } from '../runtime/memory';
import { perTickBy } from '../runtime/tick';
import { sumBy } from '../util/lists';
import { TILE_LISTS } from './analysis';
import { energyOf } from './energy';
import { bodyOfEnemy, enemiesIn, isKeeper, packEnemy } from './hostiles';
import { type Band, intelOf } from './intel';
import { tilesUnder } from './place';
import { allStructures, isForeign, structures } from './structures';
import { surveyOf } from './survey';

interface Outline {
  level: number;
  /** In its stores, and in its spawns and extensions; its towers hold `ammunition` besides. */
  energy: number;
  ammunition: number;
  /** The end of safe mode, or of a core's deployment. */
  immuneUntil: number;
  band: Band;
}

export interface Base extends Outline {
  blocks: Blocks;
  towers: Tile[];
  /** Its spawns, or its core. */
  spawners: Tile[];
  /** What a stronghold leaves to be taken. */
  loot: Tile[];
}

const records = section<Outline & { tiles: string }>('bases');

const BARE: Base = {
  level: 0,
  energy: 0,
  ammunition: 0,
  immuneUntil: 0,
  band: [],
  blocks: new Map(),
  towers: [],
  spawners: [],
  loot: [],
};

/** Novice walls have no hits. */
const isBreakable = (structure: AnyStructure): boolean =>
  structure.hits > 0 &&
  structure.structureType !== STRUCTURE_POWER_BANK &&
  (structure.structureType === STRUCTURE_RAMPART ? isForeign(structure) : isObstacle(structure.structureType));

/** A stronghold's containers and its ruin hold more than energy, which is what our own miners leave. */
export const lootIn = (room: Room): (StructureContainer | Ruin)[] =>
  [...structures(room, STRUCTURE_CONTAINER), ...room.find(FIND_RUINS)].filter(({ store }) =>
    Object.entries(store).some(([resource, amount]) => resource !== RESOURCE_ENERGY && amount > 0),
  );

function read(room: Room): Base {
  const blocks = new Map<Tile, number>();
  for (const { pos, hits } of allStructures(room).filter(isBreakable))
    blocks.set(tileOf(pos), (blocks.get(tileOf(pos)) ?? 0) + hits);
  const held = (
    ...types: (STRUCTURE_STORAGE | STRUCTURE_TERMINAL | STRUCTURE_SPAWN | STRUCTURE_EXTENSION | STRUCTURE_TOWER)[]
  ): number =>
    sumBy(
      types.flatMap(type => structures(room, type)),
      energyOf,
    );
  const cores = structures(room, STRUCTURE_INVADER_CORE);
  const towers = structures(room, STRUCTURE_TOWER);
  // What is left in a room that nobody holds does not work.
  const isLive = !!room.controller?.owner || cores.length > 0;
  return {
    level: room.controller?.level ?? 0,
    energy: held(STRUCTURE_STORAGE, STRUCTURE_TERMINAL, STRUCTURE_SPAWN, STRUCTURE_EXTENSION),
    // A core fills its towers for nothing.
    ammunition: cores.length > 0 ? towers.length * TOWER_CAPACITY : held(STRUCTURE_TOWER),
    immuneUntil: Game.time + Math.max(room.controller?.safeMode ?? 0, ...cores.map(core => core.ticksToDeploy ?? 0)),
    band: enemiesIn(room)
      .filter(enemy => !isKeeper(enemy) && isWarlike(bodyOfEnemy(enemy)))
      .map(packEnemy),
    blocks,
    towers: isLive ? tilesUnder(towers) : [],
    spawners: isLive ? tilesUnder([...structures(room, STRUCTURE_SPAWN), ...cores]) : [],
    loot: tilesUnder(lootIn(room)),
  };
}

/** From sight if we have it, otherwise as last seen. A room of ours has only its band. */
export const baseIn = perTickBy((name: string): Base => {
  const room = Game.rooms[name] as Room | undefined;
  if (room) return room.controller?.my ? { ...BARE, band: read(room).band } : read(room);
  const record = records()[name];
  if (!record || !Array.isArray(record.band)) return BARE;
  const [tiles, hits, towers, spawners, loot] = TILE_LISTS.decode(record.tiles);
  return { ...record, blocks: new Map(tiles.map((tile, i) => [tile, hits[i]])), towers, spawners, loot };
});

/** Keeps what is there now, if the room is in sight. */
export function recordBase(name: string): void {
  if (!Game.rooms[name] || Game.rooms[name].controller?.my) return;
  const { blocks, towers, spawners, loot, ...outline } = baseIn(name);
  const tiles = TILE_LISTS.encode([[...blocks.keys()], [...blocks.values()], towers, spawners, loot]);
  if (blocks.size + loot.length + outline.band.length === 0) delete records()[name];
  else records()[name] = { ...outline, tiles };
  // Ways through it are found from the survey.
  if (blocks.size > 0) surveyOf(name);
}

/** Call it after `observe`: it keeps what was surveyed in this tick. */
export function recordBases(): void {
  for (const name in Game.rooms) if (intelOf(name)?.seen === Game.time) recordBase(name);
}

export function forgetBases(): void {
  prune(records(), (_record, room) => intelOf(room) !== undefined);
}
