// How many defenders a colony needs, and how large, by the forecast of the fight where it will be fought.
import _ from 'lodash';
import { type Foe, fighterOf, foesIn, gunOf } from '../../combat/fighters';
import { ROOM_SIZE, type Tile, range, tileOf, xOf } from '../../grid/tile';
import { costOf, largestBody, type Parts, sizeOf } from '../../rules/body';
import { type Boosts, kitsFor } from '../../rules/boosts';
import { type Fighter, fightersFrom, recruit } from '../../rules/fight';
import { wins } from '../../rules/forecast';
import { kites, meleeDefender, smallestBody } from '../../rules/guard';
import { RANGED_REACH, meleePower } from '../../rules/power';
import { towerDamage } from '../../rules/tower';
import { isSafeAt } from '../../threat/field';
import { threatsIn } from '../../threat/tracker';
import { minBy, sumBy } from '../../util/lists';
import { enemiesIn, isProtected } from '../../world/hostiles';
import { ownStructures } from '../../world/structures';
import { ticksToLive, type Unit } from '../../world/units';
import { wallsOf } from '../../world/walls';
import { type Colony, teamOf } from '../colony';
import { backlogOf, bodyBudget } from '../economy';
import { boostsOnHand } from '../industry/boosting';
import { lasting } from '../staffing';
import { bandComing, hasSteppedOut, ticksUnderAttack } from './alarm';
import { battleOf, towersOf } from './battle';
import { breachOf } from './breach';

interface Recruit {
  parts: Parts;
  boosts?: Boosts;
}

interface Ground {
  tile: Tile;
  isWalled: boolean;
  /** The enemy keeps out of melee. */
  isAtRange: boolean;
  foes: readonly Fighter[];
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

/** A body of this size is out in 60 ticks. Boosts are spent to save waiting for a larger one. */
const QUICK_PARTS = 20;

/** Dozens of fights are played for one answer, so it stands for this long unless someone comes or dies. */
const LEVY_PERIOD = 10;

/** Laid out as `meleeDefender` is. */
const ranged = (size: number): Parts => ({ ranged_attack: size, move: Math.ceil(size / 2) });

/** Full pace anywhere, to catch those who keep their distance. */
const chaser = (size: number): Parts => ({ ranged_attack: size, move: size });

const inTheOpen = (tile: Tile, foes: readonly Fighter[]): Ground => ({
  tile,
  isWalled: false,
  isAtRange: foes.some(kites),
  foes,
});

/** The tile outside the wall on which the towers do least. */
function weakestFront({ room }: Colony): Tile | undefined {
  const towers = ownStructures(room, STRUCTURE_TOWER).map(({ pos }) => tileOf(pos));
  return minBy(wallsOf(room).front, tile => sumBy(towers, tower => towerDamage(range(tower, tile))));
}

/** For a band that is still on its way. */
function groundAhead(colony: Colony): Ground {
  const foes = fightersFrom(bandComing(colony));
  const tile = wallsOf(colony.room).isSealed ? weakestFront(colony) : undefined;
  return tile === undefined ? inTheOpen(colony.heart.tile, foes) : { tile, isWalled: true, isAtRange: false, foes };
}

function shapeFor({ isWalled, isAtRange }: Ground, place: number): (size: number) => Parts {
  if (!isWalled) return isAtRange ? chaser : meleeDefender;
  return isAtRange || place >= MELEE_SEATS ? ranged : meleeDefender;
}

function groundFor(colony: Colony, foes: readonly Foe[]): Ground | undefined {
  const { isSealed, perimeter, ramparts } = wallsOf(colony.room);
  const isHarmless = threatsIn(colony.name).every(({ kind }) => kind === 'nuke');
  const isLoitering = ticksUnderAttack(colony) > LOITER_TICKS;
  // What is only a nuisance is hunted with spare energy.
  if (isHarmless) return isLoitering && backlogOf(colony) > 0 ? inTheOpen(foes[0].tile, foes) : undefined;

  const cover = isSealed ? perimeter : [...ramparts];
  const atWall = (reach: number): Foe | undefined =>
    foes.find(({ tile }) => cover.some(barrier => range(barrier, tile) <= reach));
  const tile = isSealed && (atWall(RANGED_REACH) ?? !isLoitering) ? weakestFront(colony) : atWall(1)?.tile;
  if (tile === undefined) return inTheOpen(foes[0].tile, foes);
  return { tile, isWalled: true, isAtRange: breachOf(colony) !== null && !atWall(LUNGE_RANGE), foes };
}

/** With the enemies in a huddle, where they heal one another best. */
function winsOn(
  { tile, isWalled, isAtRange, foes: band }: Ground,
  colony: Colony,
  team: readonly Fighter[],
  guns = fedGuns(colony),
): boolean {
  const foes = band.map(foe => ({ ...foe, tile }));
  // In the open, their melee closes in however the rest keep away.
  const gap = isAtRange && (isWalled || foes.every(({ body }) => meleePower(body) === 0)) ? RANGED_REACH : 1;
  const seat = tile + (xOf(tile) < ROOM_SIZE / 2 ? gap : -gap);
  const ours = team.map(fighter => ({ ...fighter, tile: seat, cover: isWalled ? RAMPART_HITS_MAX[8] : 0 }));
  return wins([[...guns, ...ours], foes], RESERVE);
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

/** As it will be once it has been to the labs. */
function asBoosted(unit: Unit): Fighter {
  const fighter = fighterOf(unit);
  return {
    ...fighter,
    body: fighter.body.map(part => ({ ...part, boost: part.boost ?? unit.memory.boosts?.[part.type] })),
  };
}

/** The smallest body that wins beside the team. Several small ones, from all the spawns at once, are out sooner than one large one. */
function winningBody(
  ground: Ground,
  colony: Colony,
  team: readonly Fighter[],
  energy: number,
  boosts: Boosts,
): Parts | undefined {
  const shape = shapeFor(ground, team.length);
  const most = ground.isWalled ? Math.max(MELEE_SEATS, team.length + 1) : MOST_DEFENDERS;
  for (let count = Math.max(1, colony.spawns.length - team.length); team.length + count <= most; count++) {
    const recruits = (parts: Parts): Fighter[] =>
      Array.from({ length: count }, () => recruit(parts, ground.tile, boosts));
    const parts = smallestBody(shape, energy, body => winsOn(ground, colony, [...team, ...recruits(body)]));
    if (parts) return largestBody(shape, energy, Math.ceil(OVERKILL * (parts.attack ?? parts.ranged_attack ?? 1)));
  }
  return undefined;
}

const equipped = (parts: Parts, boosts: Boosts): Recruit => (_.isEmpty(boosts) ? { parts } : { parts, boosts });

const kitsAt = (colony: Colony, shape: (size: number) => Parts): Boosts[] =>
  kitsFor([shape(1).attack ? 'attack' : 'shoot'], boostsOnHand(colony), QUICK_PARTS / 2);

/** The largest, with the best boosts. */
const champion = (colony: Colony, shape: (size: number) => Parts, energy: number): Recruit =>
  equipped(largestBody(shape, energy), _.last(kitsAt(colony, shape)));

function chooseDefender(colony: Colony): Recruit | undefined {
  const foes = foesIn(colony.room);
  const ground = !isProtected(colony.room) && (foes.length > 0 ? groundFor(colony, foes) : groundAhead(colony));
  const units = lasting(teamOf(colony, 'defender'), 0);
  if (!ground || units.length >= MOST_DEFENDERS) return undefined;
  const team = units.map(asBoosted);
  // With the enemy at the spawn, nobody will bring more energy.
  const energy = isSafeAt(colony.name, colony.heart.tile) ? bodyBudget(colony) : colony.room.energyAvailable;
  const shape = shapeFor(ground, team.length);

  if (winsOn(ground, colony, team)) {
    // It should be over by now, so the ground is worse than the forecast knows, or the enemy could slip away.
    const isStalled =
      foes.length > 0 &&
      ticksUnderAttack(colony) > LOITER_TICKS &&
      !battleOf(colony).target &&
      units.every(unit => ticksToLive(unit) < CREEP_LIFE_TIME - LOITER_TICKS);
    // Small ones that have failed give up their seats to a large one.
    const large = units.filter(({ parts }) => costOf(parts) > energy / 2).length;
    return isStalled && (ground.isWalled || large < MELEE_SEATS)
      ? champion(colony, shapeFor(ground, large), energy)
      : undefined;
  }
  let slow: Recruit | undefined;
  for (const boosts of kitsAt(colony, shape)) {
    const parts = winningBody(ground, colony, team, energy, boosts);
    if (parts && sizeOf(parts) <= QUICK_PARTS) return equipped(parts, boosts);
    if (parts) slow = equipped(parts, boosts);
  }
  if (slow) return slow;
  // Behind a wall they are safe, and may yet catch the healers out.
  const isPressed = breachOf(colony) !== null || ticksUnderAttack(colony) <= LOITER_TICKS;
  return ground.isWalled && isPressed ? champion(colony, shape, energy) : undefined;
}

const chosen = new Map<string, { time: number; enemies: number; defenders: number; next: Recruit | undefined }>();

/** The next defender, if the colony needs one. */
export function nextDefender(colony: Colony): Recruit | undefined {
  const enemies = enemiesIn(colony.room).length || (hasSteppedOut(colony) ? 0 : bandComing(colony).length);
  const defenders = teamOf(colony, 'defender').length;
  const last = chosen.get(colony.name);
  if (enemies === 0) return hasSteppedOut(colony) && last?.defenders === defenders ? last.next : undefined;
  if (last?.enemies === enemies && last.defenders === defenders && Game.time - last.time < LEVY_PERIOD)
    return last.next;
  const next = chooseDefender(colony);
  chosen.set(colony.name, { time: Game.time, enemies, defenders, next });
  return next;
}
