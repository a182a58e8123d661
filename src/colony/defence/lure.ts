// NPC invaders make for any creep that they can walk to. One hauler at the gate draws them under the towers.
import { foesIn } from '../../combat/fighters';
import { type Distances, UNREACHED, distanceFrom, distanceMap } from '../../grid/distance';
import { type Tile, neighbours, range } from '../../grid/tile';
import { hold, order, stepTo } from '../../movement/traffic';
import { travel } from '../../movement/travel';
import { volleyAt } from '../../rules/tower';
import { isUnderCurfew } from '../../threat/curfew';
import { ticksToStrike } from '../../threat/threat';
import { threatsIn } from '../../threat/tracker';
import { maxBy, minBy } from '../../util/lists';
import { isInvader } from '../../world/hostiles';
import { tilesUnder } from '../../world/place';
import { allUnits } from '../../world/units';
import { wallsOf } from '../../world/walls';
import { type Colony, canReach, teamOf } from '../colony';
import { battleOf, towersOf } from './battle';

/** Time for a laden hauler to shed its fatigue and take one step back. */
const RETREAT_TICKS = 3;

/** Their search is short, so a step nearer to them is worth this much tower damage. */
const STEP_WORTH = 60;

const areInvaders = (room: Room): boolean => foesIn(room).every(({ creep }) => isInvader(creep));

const walkOfFoes = (room: Room): Distances =>
  distanceMap(
    wallsOf(room).enemyGround,
    foesIn(room).map(({ tile }) => tile),
  );

/** Where a creep shelters under an outwork, if that is nearer to the invaders than any bait could be: they will stay there. */
export function rivalBait({ name, room }: Colony): Tile | undefined {
  const { isSealed, ramparts, perimeter, held, front } = wallsOf(room);
  if (!isSealed || !areInvaders(room)) return undefined;
  const shelters = allUnits()
    .filter(
      ({ room: at, tile }) => at === name && ramparts.has(tile) && !perimeter.includes(tile) && !held.includes(tile),
    )
    .map(({ tile }) => tile);
  if (shelters.length === 0) return undefined;
  const walk = walkOfFoes(room);
  const nearest = minBy([...front, ...shelters], tile => distanceFrom(walk, tile));
  return shelters.find(tile => tile === nearest);
}

/** Call it after the roles, since it overrules one creep's work. */
export function lureInvaders(colony: Colony): void {
  const { name, room } = colony;
  if (foesIn(room).length === 0 || !isUnderCurfew(name) || battleOf(colony).target || !areInvaders(room)) return;
  const { front, ramparts, outside } = wallsOf(room);
  const walk = walkOfFoes(room);
  const guns = tilesUnder(towersOf(colony));
  const spot = maxBy(front, tile =>
    walk[tile] === UNREACHED ? -Infinity : volleyAt(guns, tile) - STEP_WORTH * walk[tile],
  );
  const gate = spot === undefined ? spot : neighbours(spot).find(tile => ramparts.has(tile) && canReach(colony, tile));
  if (spot === undefined || gate === undefined) return;
  const bait = minBy([...teamOf(colony, 'hauler'), ...teamOf(colony, 'filler')], ({ room: at, tile, spawning }) =>
    at === name && !spawning && (tile === spot || !outside[tile]) ? range(tile, spot) : Infinity,
  );
  if (!bait) return;
  if (bait.tile !== spot && bait.tile !== gate) return void travel(bait, { room: name, tile: gate, range: 0 });
  order(bait);
  const place = threatsIn(name).every(threat => ticksToStrike(threat, spot) > RETREAT_TICKS) ? spot : gate;
  if (bait.tile === place) hold(bait, { tile: place, range: 0 });
  else stepTo(bait, [place]);
}
