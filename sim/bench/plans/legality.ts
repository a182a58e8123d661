import type { Plan } from '../../../src/planner/layout/plan';
import type { Engine } from '../../engine/engine';
import { POSITIONS } from '../../geometry/terrain';
import { isNatural, type RoomData, type ObjectData } from '../../plan/room-data';
import { describeTile } from '../../plan/score';

interface PlacementRules {
  checkConstructionSite(objectsOrTerrain: ObjectData[] | string, type: string, x: number, y: number): boolean;
  checkControllerAvailability(type: string, objects: ObjectData[], level: number): boolean;
}

/** Builds the plan level by level under the engine's own rules for a construction site, and lists what they refuse. */
export function placementErrors(engine: Engine, { terrain, objects }: RoomData, { placements }: Plan): string[] {
  const rules = engine.load('@screeps/engine/dist/utils') as PlacementRules;
  const built = objects.filter(isNatural);
  const refused: string[] = [];
  for (const { type, tile, level } of placements.toSorted((a, b) => a.level - b.level)) {
    const { x, y } = POSITIONS[tile];
    const isAllowed =
      rules.checkControllerAvailability(type, built, level) &&
      [built, terrain].every(ground => rules.checkConstructionSite(ground, type, x, y));
    if (isAllowed) built.push({ type, x, y });
    else refused.push(`the engine refuses the ${type} at ${describeTile(tile)} at level ${level}`);
  }
  return refused;
}
