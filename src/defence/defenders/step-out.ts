// A hostile just out of reach of the wall is worth a step outside, if it dies before any defender would.
import _ from 'lodash';
import { type Colony, creepsOf } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { fighterOf, gunOf, type Hostile, hostilesIn } from '../../combat/fighters';
import { BLOCKED, blocking } from '../../grid/costs';
import { distanceMap } from '../../grid/distance';
import { neighbours, range, type Tile } from '../../grid/tile';
import { hold, stepTo } from '../../movement/moves';
import { stepsDown } from '../../movement/travel';
import type { Fighter } from '../../rules/fight';
import { ticksToKill } from '../../rules/forecast';
import { RANGED_REACH } from '../../rules/ranges';
import { isStanding } from '../../threat/tracker';
import { groundOf } from '../../world/ground/walking';
import { wallsOf } from '../../world/ground/walls';
import { loadedTowersIn } from '../../world/structures';
import type { Unit } from '../../world/units';
import { mayWagerOn } from '../conduct';
import { creepsAtHome, unreadyFor } from '../targeting';

interface StepOut {
  hostile: Hostile;
  units: Unit[];
}

/** Each defender keeps this share of its hits, for the walk back under fire. */
const RESERVE = 0.3;

function freeTilesBeside(hostile: Hostile, { name, room }: Colony): Tile[] {
  const { indoors } = groundOf(name, 'laden');
  const taken = hostilesIn(room).map(({ tile }) => tile);
  return neighbours(hostile.tile).filter(tile => indoors[tile] !== BLOCKED && !taken.includes(tile));
}

/** The defenders as they would stand on the `places`. One that has to move there leaves its rampart. */
function placedOn(places: readonly Tile[], units: readonly Unit[]): Fighter[] {
  return units.map((unit, i) => {
    if (places.includes(unit.tile)) return fighterOf(unit);
    return { ...fighterOf(unit), tile: places[i], cover: 0 };
  });
}

/** The defenders that would kill the hostile and survive, if any would. `melee` has the strongest first. */
function killersOf(hostile: Hostile, melee: readonly Unit[], colony: Colony): Unit[] {
  const near = melee.filter(({ tile }) => range(tile, hostile.tile) <= RANGED_REACH);
  if (near.length === 0) return [];
  const hostiles = hostilesIn(colony.room);
  const unready = unreadyFor(hostile, colony.room);
  const places = freeTilesBeside(hostile, colony);
  const units = near.slice(0, places.length);
  while (units.length > 0) {
    const ours = [...loadedTowersIn(colony.room).map(gunOf), ...placedOn(places, units)];
    if (ticksToKill(hostile, [ours, hostiles], unready, RESERVE) < Infinity) break;
    // The weakest defender stays behind, in case it is the one that would not survive.
    units.pop();
  }
  return units;
}

function chooseStepOut(colony: Colony): StepOut | undefined {
  const melee = creepsAtHome(colony, 'defender')
    .filter(({ parts }) => parts.attack > 0)
    .sort((a, b) => b.creep.hits - a.creep.hits);
  for (const hostile of hostilesIn(colony.room)) {
    if (!isStanding(hostile.creep.id) || !mayWagerOn(hostile)) continue;
    const units = killersOf(hostile, melee, colony);
    if (units.length > 0) return { hostile, units };
  }
  return undefined;
}

/** The defenders that leave the ramparts in this tick. Those that are beside a dying hostile stay to kill it. */
export function stepOutOf(colony: Colony): StepOut | undefined {
  const { target, decoy } = battleOf(colony);
  if (!target && !decoy) return chooseStepOut(colony);
  const defenders = creepsOf(colony, 'defender');
  const isEngaged = ({ tile }: Hostile): boolean => defenders.some(unit => range(unit.tile, tile) <= 1);
  const hostile = target ?? hostilesIn(colony.room).find(isEngaged);
  if (!hostile) return undefined;
  const { ramparts } = wallsOf(colony.room);
  const beside = defenders.filter(({ room, tile }) => room === colony.name && range(tile, hostile.tile) <= 1);
  const units = beside.filter(({ tile }) => !ramparts.has(tile));
  if (units.length === 0) return undefined;
  return { hostile, units };
}

/** Each defender takes the shortest walk to a free tile beside the hostile. It does not follow one that steps back. */
export function stepOutside({ hostile, units }: StepOut, { name, room }: Colony): void {
  const taken = [...hostilesIn(room), ...units].map(({ tile }) => tile);
  const distances = _.once(() => distanceMap(blocking(groundOf(name, 'laden').indoors, taken), [hostile.tile]));
  function stepsFor({ tile }: Unit): readonly Tile[] {
    if (range(tile, hostile.tile) <= 1) return [];
    return stepsDown(tile, next => distances()[next]);
  }
  for (const unit of units) {
    const steps = stepsFor(unit);
    if (steps.length > 0) stepTo(unit, steps);
    else hold(unit, { tile: hostile.tile, range: 1 });
  }
}
