// How many defenders a colony needs, and how large, by the forecast of the fight where it will be fought.
import { type Foe, fighterOf, foesIn, gunOf } from '../../combat/fighters';
import { type Tile, range, tileOf } from '../../grid/tile';
import { type Parts, costOf, largestBody } from '../../rules/body';
import { type Fighter, recruit } from '../../rules/fight';
import { wins } from '../../rules/forecast';
import { kites, smallestBody } from '../../rules/guard';
import { RANGED_REACH } from '../../rules/power';
import { towerDamage } from '../../rules/tower';
import { isSafeAt } from '../../threat/field';
import { threatsIn } from '../../threat/tracker';
import { minBy, sumBy } from '../../util/lists';
import { enemiesIn } from '../../world/hostiles';
import { ownStructures } from '../../world/structures';
import { ticksToLive } from '../../world/units';
import { wallsOf } from '../../world/walls';
import { type Colony, teamOf } from '../colony';
import { backlogOf, bodyBudget } from '../economy';
import { lasting } from '../staffing';
import { ticksUnderAttack } from './alarm';
import { battleOf } from './battle';
import { breachOf } from './breach';

interface Ground {
  tile: Tile;
  isWalled: boolean;
  /** The enemy keeps out of melee. */
  isAtRange: boolean;
}

/** A straight wall has three ramparts beside an attacker. Those who come after that have to shoot. */
const MELEE_SEATS = 3;
const MOST_DEFENDERS = 6;

/** Melee can still be brought to bear on an enemy this far from the wall, by one step outside. */
const LUNGE_RANGE = 2;

/** Time to cross the room. An enemy that has not come to the wall by then is not coming. */
const LOITER_TICKS = 100;

/** Each defender has to come through with this share of its hits. */
const RESERVE = 0.4;

/** A fifth more than just wins makes the kill quick, before the enemy can step away from one of us. */
const OVERKILL = 1.2;

/** Dozens of fights are played for one answer, so it stands for this long unless someone comes or dies. */
const LEVY_PERIOD = 10;

/** Full pace on the roads behind the wall. The weapons come first, because a defender that cannot walk is lost. */
const melee = (size: number): Parts => ({ attack: size, move: Math.ceil(size / 2) });
const ranged = (size: number): Parts => ({ ranged_attack: size, move: Math.ceil(size / 2) });

/** Full pace anywhere, to catch those who keep their distance. */
const skirmisher = (size: number): Parts => ({ ranged_attack: size, move: size });

const inTheOpen = (tile: Tile, foes: readonly Foe[]): Ground => ({
  tile,
  isWalled: false,
  isAtRange: foes.some(kites),
});

function shapeFor({ isWalled, isAtRange }: Ground, place: number): (size: number) => Parts {
  if (!isWalled) return isAtRange ? skirmisher : melee;
  return isAtRange || place >= MELEE_SEATS ? ranged : melee;
}

function groundFor(colony: Colony, foes: readonly Foe[]): Ground | undefined {
  const { isSealed, front, perimeter } = wallsOf(colony.room);
  const isHarmless = threatsIn(colony.name).every(({ kind }) => kind === 'nuke');
  const isLoitering = ticksUnderAttack(colony) > LOITER_TICKS;
  const isNearWall = ({ tile }: Foe, reach: number): boolean =>
    perimeter.some(barrier => range(barrier, tile) <= reach);
  const isAtWall = foes.some(foe => isNearWall(foe, RANGED_REACH));
  const towers = ownStructures(colony.room, STRUCTURE_TOWER).map(({ pos }) => tileOf(pos));
  const weakest = minBy(front, tile => sumBy(towers, tower => towerDamage(range(tower, tile))));
  if (isSealed && !isHarmless && (isAtWall || !isLoitering) && weakest !== undefined) {
    const isAtRange = breachOf(colony) !== null && !foes.some(foe => isNearWall(foe, LUNGE_RANGE));
    return { tile: weakest, isWalled: true, isAtRange };
  }
  // What is only a nuisance is hunted with spare energy.
  if (isHarmless && !(isLoitering && backlogOf(colony) > 0)) return undefined;
  return inTheOpen(foes[0].tile, foes);
}

/** With the enemies in a huddle, where they heal one another best. */
function winsOn({ tile, isWalled, isAtRange }: Ground, colony: Colony, team: readonly Fighter[]): boolean {
  const foes = foesIn(colony.room).map(foe => ({ ...foe, tile }));
  const ours = team.map(fighter => ({
    ...fighter,
    tile: tile + (isAtRange ? RANGED_REACH : 1),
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
  return winsOn(inTheOpen(tile, foesIn(colony.room)), colony, team.map(fighterOf));
}

function chooseDefender(colony: Colony): Parts | undefined {
  const foes = foesIn(colony.room);
  const ground = (colony.controller.safeMode ?? 0) < LOITER_TICKS && groundFor(colony, foes);
  const units = lasting(teamOf(colony, 'defender'), 0);
  if (!ground || units.length >= MOST_DEFENDERS) return undefined;
  const team = units.map(fighterOf);
  // With the enemy at the spawn, nobody will bring more energy.
  const energy = isSafeAt(colony.name, colony.heart.tile) ? bodyBudget(colony) : colony.room.energyAvailable;
  const shape = shapeFor(ground, team.length);

  if (winsOn(ground, colony, team)) {
    // It should be over by now, so the ground is worse than the forecast knows, or the enemy could slip away.
    const isStalled =
      ticksUnderAttack(colony) > LOITER_TICKS &&
      !battleOf(colony).target &&
      units.every(unit => ticksToLive(unit) < CREEP_LIFE_TIME - LOITER_TICKS);
    // Small ones that have failed give up their seats to a large one.
    const large = units.filter(({ parts }) => costOf(parts) > energy / 2).length;
    return isStalled && (ground.isWalled || large < MELEE_SEATS)
      ? largestBody(shapeFor(ground, large), energy)
      : undefined;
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

const chosen = new Map<string, { state: string; parts: Parts | undefined }>();

/** The next defender's body, if the colony needs one. */
export function nextDefender(colony: Colony): Parts | undefined {
  const enemies = enemiesIn(colony.room).length;
  if (enemies === 0) return undefined;
  const state = `${Math.floor(Game.time / LEVY_PERIOD)} ${enemies} ${teamOf(colony, 'defender').length}`;
  let last = chosen.get(colony.name);
  if (last?.state !== state) chosen.set(colony.name, (last = { state, parts: chooseDefender(colony) }));
  return last.parts;
}
