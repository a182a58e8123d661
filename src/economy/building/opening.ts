// Walls that nobody planned may shut a colony's creeps out from their work. The thinnest path through them is cleared.
import { canReach, type Colony } from '../../colony/colony';
import { breachCosts } from '../../grid/breach';
import { descend, weightedDistanceMap } from '../../grid/distance';
import { type Tile, tileOf, tilesWhere, xOf, yOf } from '../../grid/tile';
import type { MissionType } from '../../mission/mission';
import { isPausedByPlayer } from '../../mission/pausing';
import { orderDestruction, tilesToDestroyIn } from '../../planner/dismantling';
import { barriersOf } from '../../planner/layout/plan';
import { GRACE_TICKS } from '../../planner/manager';
import { backOff } from '../../runtime/back-off';
import { log } from '../../runtime/journal';
import { groundOf, STEP_COSTS } from '../../world/ground/walking';
import { wallsOf } from '../../world/ground/walls';
import { describePlace, tilesUnder } from '../../world/place';
import { ownStructures, structureAt, structures } from '../../world/structures';

/** A thicker wall cost more than a source gives in a hundred ticks, so somebody meant it, and it waits for a command. */
const MOST_HITS = 100_000;

/** A path through walls is worth this many hits for each step that it is shorter. */
const HITS_PER_STEP = 1000;

/** By what is shut off. A player who cancels the clearing is not asked again for long. */
const proposed = backOff('opening', { first: 50_000, longest: 200_000 });

const FILLED_BY_CREEPS = [
  STRUCTURE_SPAWN,
  STRUCTURE_STORAGE,
  STRUCTURE_TOWER,
  STRUCTURE_EXTENSION,
  STRUCTURE_TERMINAL,
  STRUCTURE_LAB,
];

/** The tiles of all that the colony cannot work without, and that none of its creeps can get to. */
function shutOffIn(colony: Colony): Tile[] {
  const { room, upgradeContainer } = colony;
  const landmarks = [...room.find(FIND_SOURCES), ...FILLED_BY_CREEPS.flatMap(type => ownStructures(room, type))];
  return [...tilesUnder(landmarks), upgradeContainer.tile].filter(tile => !canReach(colony, tile));
}

/** A ring round the storage that has no rampart to walk through is no base's wall. */
function gatedWallOf(room: Room): readonly Tile[] {
  const { perimeter } = wallsOf(room);
  return perimeter.some(tile => structureAt(room, STRUCTURE_RAMPART, tile)) ? perimeter : [];
}

/** The hits of each thin wall that is no part of the colony's defence. */
function strayWallsIn({ room, plan }: Colony): Map<Tile, number> {
  const kept = new Set([...barriersOf(plan?.placements ?? []), ...gatedWallOf(room)]);
  const thin = structures(room, STRUCTURE_WALL).filter(({ hits }) => hits <= MOST_HITS);
  const walls = thin.map(({ pos, hits }): [Tile, number] => [tileOf(pos), hits]);
  return new Map(walls.filter(([tile]) => !kept.has(tile)));
}

/** Empty if stray walls are not all that is in the way. */
function wallsBefore(target: Tile, colony: Colony): Tile[] {
  const walls = strayWallsIn(colony);
  const ground = groundOf(colony.name, 'light').indoors.slice();
  for (const tile of walls.keys()) ground[tile] = STEP_COSTS.light.plain;
  const inside = [...tilesWhere(tile => colony.area[tile] > 0), colony.anchor.tile];
  const costs = breachCosts(ground, walls, [target], inside, HITS_PER_STEP);
  return descend(weightedDistanceMap(costs, inside), target).filter(tile => walls.has(tile));
}

function openPathTo(target: Tile, colony: Colony): void {
  const { name: room } = colony;
  const shutOff = describePlace({ room, tile: target });
  if (proposed.isHeld(shutOff)) return;
  for (const tile of wallsBefore(target, colony)) {
    const wall = describePlace({ room, tile });
    const news = `The wall at ${wall} shuts off ${shutOff}`;
    const cancel = `bot.dismantle('${room}', ${xOf(tile)}, ${yOf(tile)}, false)`;
    proposed.fail(shutOff);
    orderDestruction({ room, tile });
    log('waiting', `${news}, and is destroyed in ${GRACE_TICKS} ticks. To keep it: ${cancel}`);
  }
}

export const opening: MissionType<undefined> = {
  name: 'opening',
  roles: [],
  period: 200,
  wakesOn: ['structures'],
  rank: 'routine',
  review({ colony }) {
    // One path is cleared at a time, because it may lead to the rest too.
    const isClearing = (): boolean => tilesToDestroyIn(colony.name).length > 0;
    if (isPausedByPlayer(colony) || colony.spawns.length === 0) return;
    for (const target of shutOffIn(colony)) if (!isClearing()) openPathTo(target, colony);
  },
};
