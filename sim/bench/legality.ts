import type { Plan } from '../../src/planner/plan';
import type { Engine } from '../engine/engine';
import { isNatural, type Site, type Thing } from '../plan/site';
import { describeTile } from '../plan/survey';
import { POSITIONS } from '../world/terrain';

interface PlacementRules {
  checkConstructionSite(objectsOrTerrain: Thing[] | string, type: string, x: number, y: number): boolean;
  checkControllerAvailability(type: string, objects: Thing[], level: number): boolean;
}

/** Builds the plan level by level under the engine's own rules for a construction site, and lists what they refuse. */
export function refusals(engine: Engine, { terrain, things }: Site, { placements }: Plan): string[] {
  const rules = engine.load('@screeps/engine/dist/utils') as PlacementRules;
  const built = things.filter(isNatural);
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
