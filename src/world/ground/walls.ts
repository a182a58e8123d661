// The barriers that stand in a room of ours, and what they hold.
import { blocking, type Costs, terrainCosts } from '../../grid/costs';
import { type Defences, defencesOf } from '../../grid/enclosure';
import type { Tile } from '../../grid/tile';
import { stateFor } from '../../runtime/state/heap';
import { tilesUnder } from '../place';
import { ownStructures, portalTilesIn, type StructureIndex, structureIndexOf, structures } from '../structures';
import { obstaclesIn } from './obstacles';
import { terrainOf } from './terrain';

export interface Walls extends Defences {
  /** No walk from an exit or a portal reaches the storage, or else the first spawn. */
  isSealed: boolean;
  ramparts: Set<Tile>;
  /** Where a hostile could walk if there were no barriers, and where it can. */
  ground: Costs;
  hostileGround: Costs;
}

const foundFor = stateFor<StructureIndex, { walls?: Walls }>(() => ({}));

function findWalls(room: Room): Walls {
  const ours = ownStructures(room, STRUCTURE_RAMPART);
  const barriers = tilesUnder([...ours, ...structures(room, STRUCTURE_WALL)]);
  const { roads } = obstaclesIn(room.name);
  const ground = terrainCosts(terrainOf(room.name));
  // A road through a natural wall is a tunnel, which hostiles can use too.
  for (const tile of roads) ground[tile] = 1;
  const [anchor] = tilesUnder([...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_SPAWN)]);
  const defences = defencesOf(ground, barriers, anchor ?? 0, portalTilesIn(room.name));
  return {
    ...defences,
    isSealed: anchor !== undefined && !defences.outside[anchor],
    ramparts: new Set(tilesUnder(ours)),
    ground,
    hostileGround: blocking(ground, barriers),
  };
}

export function wallsOf(room: Room): Walls {
  const found = foundFor(structureIndexOf(room));
  found.walls ??= findWalls(room);
  return found.walls;
}
