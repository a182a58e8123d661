import type { Engine } from '../engine/engine';
import type { Fields, RoomObject } from '../engine/objects';
import { groundAt, type Position } from '../geometry/terrain';

/** What these functions need from a `Room`. */
interface RoomView {
  readonly name: string;
  readonly terrain: string;
  readonly level: number;
  find(query: { type: string }): RoomObject[];
}

type BuildIntent = (creep: object, intent: { id: string }, scope: object) => void;

/** A construction site as the engine would place it. */
export function describeSite(engine: Engine, room: RoomView, structureType: string, { x, y }: Position): Fields {
  const { CONSTRUCTION_COST, CONSTRUCTION_COST_ROAD_SWAMP_RATIO, CONSTRUCTION_COST_ROAD_WALL_RATIO } = engine.constants;
  if (!Object.hasOwn(CONSTRUCTION_COST, structureType)) {
    throw new Error(`"${structureType}" cannot be built: use one of ${Object.keys(CONSTRUCTION_COST).join(', ')}`);
  }
  const ground = groundAt(room.terrain, { x, y });
  const canStandOnWall = structureType === 'road' || structureType === 'extractor';
  if (ground === 'wall' && !canStandOnWall) {
    throw new Error(`No ${structureType} can stand on the wall at ${x},${y} in ${room.name}`);
  }
  const roadRatio = { plain: 1, swamp: CONSTRUCTION_COST_ROAD_SWAMP_RATIO, wall: CONSTRUCTION_COST_ROAD_WALL_RATIO };
  let progressTotal = CONSTRUCTION_COST[structureType];
  if (structureType === 'road') progressTotal *= roadRatio[ground];
  const name = structureType === 'spawn' ? `Spawn_${room.name}_${x}_${y}` : undefined;
  return { type: 'constructionSite', structureType, name, progress: 0, progressTotal, room: room.name, x, y };
}

/**
 * The structure that a construction site becomes. The engine's own build code makes it, so its hits and store are
 * right.
 */
export function describeStructure(engine: Engine, room: RoomView, site: Fields, gameTime: number): Fields {
  const build = engine.load('@screeps/engine/dist/processor/intents/creeps/build') as BuildIntent;
  const [roomController] = room.find({ type: 'controller' });
  const { user, x, y } = site;
  const body = [{ type: 'work', hits: 100 }];
  const builder = { type: 'creep', user, x, y, body, store: { energy: 1 }, actionLog: {} };
  const ignore = (): void => {};
  let structure: Fields = {};
  const insert = (built: Fields): Fields => {
    structure = built;
    return built;
  };
  const scope = {
    roomObjects: { site: { ...site, progressTotal: 1 } },
    roomController,
    roomTerrain: room.terrain,
    gameTime,
    eventLog: [],
    stats: { inc: ignore },
    bulk: { update: ignore, remove: ignore, insert },
  };
  build(builder, { id: 'site' }, scope);
  if (structure.type === 'extension') {
    // The engine sets an extension's capacity a tick later, so the bot would first see a full extension with no
    // capacity.
    structure.storeCapacityResource = { energy: engine.constants.EXTENSION_ENERGY_CAPACITY[room.level] };
  }
  return structure;
}
