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
import { ticksToLanding } from '../../threat/nukes';
import { attackThreatsIn } from '../../threat/tracker';
import { minBy } from '../../util/lists';
import { wallsOf } from '../../world/ground/walls';
import { type HostileBodies, intelOf } from '../../world/intel/intel';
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

/** Time to spawn and boost defenders, and for them to leave the room before a nuke lands. */
const READYING_TICKS = 400;

/** A landing blocks safe mode, and whoever can pay for a nuke can pay for a boosted quad to follow it. */
const ESCORT = Array<string>(4).fill('12 tough XGHO2,12 ranged_attack XKHO2,10 move XZHO2,16 heal XLHO2');

/** The hostiles that defenders have to be ready for: those that a lookout has seen, or those that follow a nuke. */
export function hostilesAhead(colony: Colony): HostileBodies {
  const seen = hostilesComing(colony);
  if (seen.length === 0 && ticksToLanding(colony.name) <= READYING_TICKS) return ESCORT;
  return seen;
}

/** The battlefield for a hostile group that has not arrived yet. */
export function battlefieldAhead(colony: Colony): Battlefield {
  const hostiles = fightersFrom(hostilesAhead(colony));
  const towers = filledTowers(colony);
  if (wallsOf(colony.room).isSealed) {
    const tile = leastCoveredTile(colony);
    if (tile !== undefined) return { tile, hostiles, towers, isWalled: true, isAtRange: false };
  }
  return inTheOpen(colony.anchor.tile, hostiles, towers);
}

/** Hunting takes spare energy, unless a hostile has taken a tile that the colony needs in order to earn any. */
function isWorthHunting(colony: Colony, hostiles: readonly Hostile[]): boolean {
  const workplaces = [...tilesUnder(colony.spawns), ...(intelOf(colony.name)?.sources ?? [])];
  return backlogOf(colony) > 0 || hostiles.some(({ tile }) => workplaces.some(place => range(place, tile) <= 1));
}

const isLoitering = (colony: Colony): boolean => ticksUnderAttack(colony) > LOITER_TICKS;

const areHarmless = ({ name }: Colony, hostiles: readonly Hostile[]): boolean =>
  attackThreatsIn(name).every(({ source }) => hostiles.every(({ creep }) => creep.id !== source));

/** Harmless hostiles are hunted after a wait, or at once if defenders are already there. */
function isHuntDue(colony: Colony, hostiles: readonly Hostile[]): boolean {
  const mayBegin = isLoitering(colony) || creepsOf(colony, 'defender').length > 0;
  return mayBegin && isWorthHunting(colony, hostiles);
}

/** A hostile within `reach` of the wall, or of any rampart while the wall is open. */
function hostileAtWall({ room }: Colony, hostiles: readonly Hostile[], reach: number): Hostile | undefined {
  const { isSealed, perimeter, ramparts } = wallsOf(room);
  const cover = isSealed ? perimeter : [...ramparts];
  return hostiles.find(({ tile }) => cover.some(barrier => range(barrier, tile) <= reach));
}

/** The tile on which defenders on ramparts would fight the hostiles. Undefined if the hostiles keep away. */
function tileAtWall(colony: Colony, hostiles: readonly Hostile[]): Tile | undefined {
  const isPressing = !isLoitering(colony) || hostileAtWall(colony, hostiles, PRESSING_RANGE) !== undefined;
  if (wallsOf(colony.room).isSealed && isPressing) return leastCoveredTile(colony);
  return hostileAtWall(colony, hostiles, 1)?.tile;
}

/** Whether the hostiles break the wall with shots alone, from where no melee defender reaches them. */
function breaksFromAfar(colony: Colony, hostiles: readonly Hostile[]): boolean {
  if (!isBreaking(colony, hostiles)) return false;
  return !hostileAtWall(colony, hostiles, STEP_OUT_RANGE) && !hostiles.some(needsContact);
}

/** The battlefield for hostiles that are in the room. Undefined if they are not worth a defender. */
export function battlefieldFor(colony: Colony, hostiles: readonly Hostile[]): Battlefield | undefined {
  const towers = filledTowers(colony);
  if (areHarmless(colony, hostiles)) {
    if (!isHuntDue(colony, hostiles)) return undefined;
    return inTheOpen(hostiles[0].tile, hostiles, towers);
  }
  if (!hostileAtWall(colony, hostiles, RANGED_REACH)) {
    const outerRampart = besiegedShelter(colony);
    if (outerRampart !== undefined) return inTheOpen(outerRampart, hostiles, towers);
  }
  const tile = tileAtWall(colony, hostiles);
  if (tile === undefined) return inTheOpen(hostiles[0].tile, hostiles, towers);
  return { tile, hostiles, towers, isWalled: true, isAtRange: breaksFromAfar(colony, hostiles) };
}
