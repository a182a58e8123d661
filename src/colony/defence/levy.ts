// How many defenders a colony needs, and how large, by the forecast of the fight where it will be fought.
import { type Foe, fighterOf, foesIn, gunOf } from '../../combat/fighters';
import { type Tile, range, tileOf } from '../../grid/tile';
import { type Parts, largestBody } from '../../rules/body';
import { type Fighter, recruit } from '../../rules/fight';
import { wins } from '../../rules/forecast';
import { kites, smallestBody } from '../../rules/guard';
import { RANGED_REACH } from '../../rules/power';
import { towerDamage } from '../../rules/tower';
import { threatsIn } from '../../threat/tracker';
import { minBy, sumBy } from '../../util/lists';
import { ownStructures } from '../../world/structures';
import { ticksToLive } from '../../world/units';
import { wallsOf } from '../../world/walls';
import { type Colony, teamOf } from '../colony';
import { backlogOf, bodyBudget } from '../economy';
import { lasting } from '../staffing';
import { ticksUnderAttack } from './alarm';

interface Ground {
  tile: Tile;
  isWalled: boolean;
}

/** A straight wall has three ramparts beside an attacker. Those who come after that have to shoot. */
const MELEE_SEATS = 3;
const MOST_DEFENDERS = 6;

/** Time to cross the room. An enemy that has not come to the wall by then is not coming. */
const LOITER_TICKS = 100;

/** Each defender has to come through with this share of its hits. */
const RESERVE = 0.4;

/** A fifth more than just wins makes the kill quick, before the enemy can step away from one of us. */
const OVERKILL = 1.2;

/** Full pace on the roads behind the wall. The weapons come first, because a defender that cannot walk is lost. */
const melee = (size: number): Parts => ({ attack: size, move: Math.ceil(size / 2) });
const ranged = (size: number): Parts => ({ ranged_attack: size, move: Math.ceil(size / 2) });

/** Full pace anywhere, to catch those who keep their distance. */
const skirmisher = (size: number): Parts => ({ ranged_attack: size, move: size });

function groundFor(colony: Colony, foes: readonly Foe[]): Ground | undefined {
  const { isSealed, front, perimeter } = wallsOf(colony.room);
  const isHarmless = threatsIn(colony.name).every(({ kind }) => kind === 'nuke');
  const isLoitering = ticksUnderAttack(colony) > LOITER_TICKS;
  const isAtWall = foes.some(({ tile }) => perimeter.some(barrier => range(barrier, tile) <= RANGED_REACH));
  const towers = ownStructures(colony.room, STRUCTURE_TOWER).map(({ pos }) => tileOf(pos));
  const weakest = minBy(front, tile => sumBy(towers, tower => towerDamage(range(tower, tile))));
  if (isSealed && !isHarmless && (isAtWall || !isLoitering) && weakest !== undefined)
    return { tile: weakest, isWalled: true };
  // What is only a nuisance is hunted with spare energy.
  return !isHarmless || (isLoitering && backlogOf(colony) > 0) ? { tile: foes[0].tile, isWalled: false } : undefined;
}

/** With the enemies in a huddle, where they heal one another best. */
function winsOn({ tile, isWalled }: Ground, colony: Colony, team: readonly Fighter[]): boolean {
  const foes = foesIn(colony.room).map(foe => ({ ...foe, tile }));
  const keepAway = !isWalled && foes.some(kites);
  const ours = team.map(fighter => ({
    ...fighter,
    tile: tile + (keepAway ? RANGED_REACH : 1),
    cover: isWalled ? RAMPART_HITS_MAX[8] : 0,
  }));
  const guns = ownStructures(colony.room, STRUCTURE_TOWER).map(tower => ({
    ...gunOf(tower),
    ammunition: TOWER_CAPACITY,
  }));
  return wins([[...guns, ...ours], foes], RESERVE);
}

/** Whether the defenders who are out would win in the open. */
export function canSally(colony: Colony, tile: Tile): boolean {
  const team = teamOf(colony, 'defender').filter(({ spawning }) => !spawning);
  return winsOn({ tile, isWalled: false }, colony, team.map(fighterOf));
}

/** The next defender's body, if the colony needs one. */
export function nextDefender(colony: Colony): Parts | undefined {
  const foes = foesIn(colony.room);
  const ground = foes.length > 0 && (colony.controller.safeMode ?? 0) < LOITER_TICKS && groundFor(colony, foes);
  const units = lasting(teamOf(colony, 'defender'), 0);
  if (!ground || units.length >= MOST_DEFENDERS) return undefined;
  const team = units.map(fighterOf);
  const energy = bodyBudget(colony);
  const shape = ground.isWalled ? (team.length < MELEE_SEATS ? melee : ranged) : foes.some(kites) ? skirmisher : melee;

  if (winsOn(ground, colony, team)) {
    // They should have won by now, so the ground is worse than the forecast knows.
    const isStalled = units.length > 0 && units.every(unit => ticksToLive(unit) < CREEP_LIFE_TIME - LOITER_TICKS);
    return isStalled && ticksUnderAttack(colony) > LOITER_TICKS ? largestBody(shape, energy) : undefined;
  }
  // Several small ones, from all the spawns at once, are out sooner than one large one.
  const most = ground.isWalled ? Math.max(MELEE_SEATS, team.length + 1) : MOST_DEFENDERS;
  for (let count = Math.max(1, colony.spawns.length - team.length); team.length + count <= most; count++) {
    const recruits = (parts: Parts): Fighter[] => Array.from({ length: count }, () => recruit(parts, ground.tile));
    const parts = smallestBody(shape, energy, body => winsOn(ground, colony, [...team, ...recruits(body)]));
    if (parts) return largestBody(shape, energy, Math.ceil(OVERKILL * (parts.attack ?? parts.ranged_attack ?? 1)));
  }
  // Behind a wall they are safe, and may yet catch the healers out.
  return ground.isWalled ? largestBody(shape, energy) : undefined;
}
