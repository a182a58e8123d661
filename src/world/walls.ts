// The barriers that stand in a room of ours, and what they hold.
import { type Costs, blocking, terrainCosts } from '../grid/costs';
import { type Defences, defencesOf } from '../grid/enclosure';
import type { Tile } from '../grid/tile';
import { tilesUnder } from './place';
import { type Census, censusOf, ownStructures, structures } from './structures';
import { surveyOf } from './survey';
import { terrainOf } from './terrain';

export interface Walls extends Defences {
  /** No walk from an exit reaches the storage, or else the first spawn. */
  isSealed: boolean;
  ramparts: Set<Tile>;
  /** Where an enemy can walk. */
  enemyGround: Costs;
}

const known = new WeakMap<Census, Walls>();

function findWalls(room: Room): Walls {
  const ours = ownStructures(room, STRUCTURE_RAMPART);
  const barriers = tilesUnder([...ours.filter(({ isPublic }) => !isPublic), ...structures(room, STRUCTURE_WALL)]);
  const { roads } = surveyOf(room.name);
  const ground = terrainCosts(terrainOf(room.name));
  // Tunnels.
  for (const tile of roads) ground[tile] = 1;
  const [heart] = tilesUnder([...ownStructures(room, STRUCTURE_STORAGE), ...ownStructures(room, STRUCTURE_SPAWN)]);
  const defences = defencesOf(ground, barriers, heart ?? 0);
  return {
    ...defences,
    isSealed: heart !== undefined && !defences.outside[heart],
    ramparts: new Set(tilesUnder(ours)),
    enemyGround: blocking(ground, barriers),
  };
}

export function wallsOf(room: Room): Walls {
  const census = censusOf(room);
  const walls = known.get(census) ?? findWalls(room);
  known.set(census, walls);
  return walls;
}
