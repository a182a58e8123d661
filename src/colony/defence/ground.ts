// Where a fight for the colony would be fought, and who would win it there.
import { type Foe, fighterOf, foesIn, gunOf } from '../../combat/fighters';
import { ROOM_SIZE, type Tile, range, xOf } from '../../grid/tile';
import { type Fighter, fightersFrom } from '../../rules/fight';
import { wins } from '../../rules/forecast';
import { kites } from '../../rules/guard';
import { meleePower } from '../../rules/power';
import { RANGED_REACH } from '../../rules/ranges';
import { volleyAt } from '../../rules/tower';
import { threatsIn } from '../../threat/tracker';
import { minBy } from '../../util/lists';
import { tilesUnder } from '../../world/place';
import { ownStructures } from '../../world/structures';
import { wallsOf } from '../../world/walls';
import { type Colony, teamOf } from '../colony';
import { backlogOf } from '../economy';
import { ticksUnderAttack } from './alarm';
import { towersOf } from './battle';
import { breachOf } from './breach';
import { rivalBait } from './lure';
import { bandComing } from './warnings';

export interface Battlefield {
  tile: Tile;
  isWalled: boolean;
  /** The enemy keeps out of melee. */
  isAtRange: boolean;
  /** The defenders are to win even with no rampart over them. */
  isExposed?: true;
  foes: readonly Fighter[];
}

/** Melee can still be brought to bear on an enemy this far from the wall, by one step outside. */
const LUNGE_RANGE = 2;

/** Time to cross the room. An enemy that has not come to the wall by then is not coming. */
export const LOITER_TICKS = 100;

/** Each defender has to come through with this share of its hits. */
const RESERVE = 0.4;

/** One that has only stepped out can step back, and be healed. */
const SALLY_RESERVE = 0.01;

const inTheOpen = (tile: Tile, foes: readonly Fighter[]): Battlefield => ({
  tile,
  isWalled: false,
  isAtRange: foes.some(kites),
  foes,
});

/** The tile outside the wall on which the towers do least. */
function weakestFront({ room }: Colony): Tile | undefined {
  const towers = tilesUnder(ownStructures(room, STRUCTURE_TOWER));
  return minBy(wallsOf(room).front, tile => volleyAt(towers, tile));
}

/** For a band that is still on its way. */
export function groundAhead(colony: Colony): Battlefield {
  const foes = fightersFrom(bandComing(colony));
  const tile = wallsOf(colony.room).isSealed ? weakestFront(colony) : undefined;
  return tile === undefined ? inTheOpen(colony.heart.tile, foes) : { tile, isWalled: true, isAtRange: false, foes };
}

export function groundFor(colony: Colony, foes: readonly Foe[]): Battlefield | undefined {
  const { isSealed, perimeter, ramparts } = wallsOf(colony.room);
  const isHarmless = threatsIn(colony.name).every(({ kind }) => kind === 'nuke');
  const isLoitering = ticksUnderAttack(colony) > LOITER_TICKS;
  // What is only a nuisance is hunted with spare energy; at once, if defenders are there to finish what they began.
  const isHunted = isLoitering || teamOf(colony, 'defender').length > 0;
  if (isHarmless) return isHunted && backlogOf(colony) > 0 ? inTheOpen(foes[0].tile, foes) : undefined;

  const cover = isSealed ? perimeter : [...ramparts];
  const atWall = (reach: number): Foe | undefined =>
    foes.find(({ tile }) => cover.some(barrier => range(barrier, tile) <= reach));
  const outwork = atWall(RANGED_REACH) ? undefined : rivalBait(colony);
  if (outwork !== undefined) return inTheOpen(outwork, foes);
  const tile = isSealed && (atWall(RANGED_REACH) ?? !isLoitering) ? weakestFront(colony) : atWall(1)?.tile;
  if (tile === undefined) return inTheOpen(foes[0].tile, foes);
  return { tile, isWalled: true, isAtRange: breachOf(colony) !== null && !atWall(LUNGE_RANGE), foes };
}

/** With the enemies in a huddle, where they heal one another best. */
export function winsOn(
  { tile, isWalled, isAtRange, isExposed, foes: band }: Battlefield,
  colony: Colony,
  team: readonly Fighter[],
  guns = fedGuns(colony),
): boolean {
  const foes = band.map(foe => ({ ...foe, tile }));
  // In the open, their melee closes in however the rest keep away.
  const gap = isAtRange && (isWalled || foes.every(({ body }) => meleePower(body) === 0)) ? RANGED_REACH : 1;
  const seat = tile + (xOf(tile) < ROOM_SIZE / 2 ? gap : -gap);
  const ours = team.map(fighter => ({
    ...fighter,
    tile: seat,
    cover: isWalled && !isExposed ? RAMPART_HITS_MAX[8] : 0,
  }));
  return wins([[...guns, ...ours], foes], isExposed ? SALLY_RESERVE : RESERVE);
}

/** By the time that a defender is out, the towers will have been filled. */
function fedGuns({ room }: Colony): Fighter[] {
  return ownStructures(room, STRUCTURE_TOWER).map(tower => ({ ...gunOf(tower), ammunition: TOWER_CAPACITY }));
}

/** Whether the defenders who are out would win in the open, with the towers as they are. */
export function canSally(colony: Colony, tile: Tile): boolean {
  const team = teamOf(colony, 'defender').filter(({ spawning }) => !spawning);
  return winsOn(inTheOpen(tile, foesIn(colony.room)), colony, team.map(fighterOf), towersOf(colony).map(gunOf));
}
