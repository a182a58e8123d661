// Where a fight with a group of hostiles would be fought.
import { ticksUnderAttack } from '../../colony/attack';
import { type Colony, creepsOf } from '../../colony/colony';
import { hostilesComing } from '../../colony/warnings';
import { gunOf, type Hostile } from '../../combat/fighters';
import { range, type Tile } from '../../grid/tile';
import { type Battlefield, inTheOpen } from '../../rules/battlefield';
import { dismantlePower, meleePower } from '../../rules/damage';
import { type Fighter, fightersFrom } from '../../rules/fight';
import { RANGED_REACH } from '../../rules/ranges';
import { volleyAt } from '../../rules/tower';
import { backlogOf } from '../../stock/budget';
import { attackThreatsIn } from '../../threat/tracker';
import { minBy } from '../../util/lists';
import { wallsOf } from '../../world/ground/walls';
import { intelOf } from '../../world/intel/intel';
import { tilesUnder } from '../../world/place';
import { ownStructures } from '../../world/structures';
import { breachOf } from '../barriers/breach';
import { besiegedShelter } from './lure';

/** A melee defender can still reach a hostile this far from the wall, by one step outside. */
const STEP_OUT_RANGE = 2;

/** Time to cross the room. A hostile that has not come to the wall by then is not coming. */
export const LOITER_TICKS = 100;

const needsContact = ({ body }: Fighter): boolean => meleePower(body) + dismantlePower(body) > 0;

/** A group that steps to and fro, or back to heal, is still at the wall from this far. */
const PRESSING_RANGE = 6;

function isBreaking(colony: Colony, hostiles: readonly Hostile[]): boolean {
  const breach = breachOf(colony);
  return !!breach && hostiles.some(({ tile }) => range(tile, breach.tile) <= PRESSING_RANGE);
}

/** The towers with full energy, because they will have been filled by the time a defender has spawned. */
const filledTowers = ({ room }: Colony): Fighter[] =>
  ownStructures(room, STRUCTURE_TOWER).map(tower => ({ ...gunOf(tower), ammunition: TOWER_CAPACITY }));

/** The tile outside the wall on which the towers do least. */
function leastCoveredTile({ room }: Colony): Tile | undefined {
  const towers = tilesUnder(ownStructures(room, STRUCTURE_TOWER));
  return minBy(wallsOf(room).front, tile => volleyAt(towers, tile));
}

/** The battlefield for a hostile group that has not arrived yet. */
export function battlefieldAhead(colony: Colony): Battlefield {
  const [hostiles, towers] = [fightersFrom(hostilesComing(colony)), filledTowers(colony)];
  const tile = wallsOf(colony.room).isSealed ? leastCoveredTile(colony) : undefined;
  return tile === undefined
    ? inTheOpen(colony.anchor.tile, hostiles, towers)
    : { tile, hostiles, towers, isWalled: true, isAtRange: false };
}

/** Hunting takes spare energy, unless a hostile has taken a tile that the colony needs in order to earn any. */
function isWorthHunting(colony: Colony, hostiles: readonly Hostile[]): boolean {
  const workplaces = [...tilesUnder(colony.spawns), ...(intelOf(colony.name)?.sources ?? [])];
  return backlogOf(colony) > 0 || hostiles.some(({ tile }) => workplaces.some(place => range(place, tile) <= 1));
}

/** The battlefield for hostiles that are in the room. Undefined if they are not worth a defender. */
export function battlefieldFor(colony: Colony, hostiles: readonly Hostile[]): Battlefield | undefined {
  const { isSealed, perimeter, ramparts } = wallsOf(colony.room);
  const towers = filledTowers(colony);
  const isHarmless = attackThreatsIn(colony.name).every(({ source }) => hostiles.every(one => one.creep.id !== source));
  const isLoitering = ticksUnderAttack(colony) > LOITER_TICKS;
  // Harmless hostiles are hunted after a wait, or at once if defenders are already there.
  const isHunted = isLoitering || creepsOf(colony, 'defender').length > 0;
  if (isHarmless)
    return isHunted && isWorthHunting(colony, hostiles) ? inTheOpen(hostiles[0].tile, hostiles, towers) : undefined;

  const cover = isSealed ? perimeter : [...ramparts];
  const atWall = (reach: number): Hostile | undefined =>
    hostiles.find(({ tile }) => cover.some(barrier => range(barrier, tile) <= reach));
  const outerRampart = atWall(RANGED_REACH) ? undefined : besiegedShelter(colony);
  if (outerRampart !== undefined) return inTheOpen(outerRampart, hostiles, towers);
  const isPressing = atWall(PRESSING_RANGE) ?? !isLoitering;
  const tile = isSealed && isPressing ? leastCoveredTile(colony) : atWall(1)?.tile;
  if (tile === undefined) return inTheOpen(hostiles[0].tile, hostiles, towers);
  const isAtRange = isBreaking(colony, hostiles) && !atWall(STEP_OUT_RANGE) && !hostiles.some(needsContact);
  return { tile, hostiles, towers, isWalled: true, isAtRange };
}
