// A hostile just out of reach of the wall is worth a step outside, if it dies before any defender would.
import { type Colony, creepsOf } from '../../colony/colony';
import { battleOf } from '../../combat/battle';
import { fighterOf, gunOf, type Hostile, hostilesIn } from '../../combat/fighters';
import { BLOCKED, blocking } from '../../grid/costs';
import { distanceMap } from '../../grid/distance';
import { neighbours, range } from '../../grid/tile';
import { hold, stepTo } from '../../movement/moves';
import { stepsDown } from '../../movement/travel';
import { ticksToKill } from '../../rules/forecast';
import { RANGED_REACH } from '../../rules/ranges';
import { isStanding } from '../../threat/tracker';
import { groundOf } from '../../world/ground/walking';
import { wallsOf } from '../../world/ground/walls';
import type { Unit } from '../../world/units';
import { creepsAtHome, mayShootSpeculatively, towersOf, unreadyFor } from '../targeting';

interface StepOut {
  hostile: Hostile;
  units: Unit[];
}

/** Each defender keeps this share of its hits, for the walk back under fire. */
const RESERVE = 0.3;

function chooseStepOut(colony: Colony): StepOut | undefined {
  const hostiles = hostilesIn(colony.room);
  const { indoors } = groundOf(colony.name, 'laden');
  const melee = creepsAtHome(colony, 'defender')
    .filter(({ parts }) => parts.attack > 0)
    .sort((a, b) => b.creep.hits - a.creep.hits);
  for (const hostile of mayShootSpeculatively(colony) ? hostiles.filter(({ creep }) => isStanding(creep.id)) : []) {
    const places = neighbours(hostile.tile).filter(
      tile => indoors[tile] !== BLOCKED && hostiles.every(other => other.tile !== tile),
    );
    const near = melee.filter(({ tile }) => range(tile, hostile.tile) <= RANGED_REACH).slice(0, places.length);
    // The weakest defender stays behind if it would not survive.
    for (const units = near; units.length > 0; units.pop()) {
      const out = units.map((unit, i) =>
        places.includes(unit.tile) ? fighterOf(unit) : { ...fighterOf(unit), tile: places[i], cover: 0 },
      );
      const ours = [...towersOf(colony).map(gunOf), ...out];
      if (ticksToKill(hostile, [ours, hostiles], unreadyFor(hostile, hostiles, colony.room), RESERVE) < Infinity)
        return { hostile, units };
    }
  }
  return undefined;
}

/** The defenders that leave the ramparts in this tick. Those that are beside a dying hostile stay to kill it. */
export function stepOutOf(colony: Colony): StepOut | undefined {
  const { target, decoy } = battleOf(colony);
  if (!target && !decoy) return chooseStepOut(colony);
  const { ramparts } = wallsOf(colony.room);
  const hostile =
    target ??
    hostilesIn(colony.room).find(({ tile }) => creepsOf(colony, 'defender').some(unit => range(unit.tile, tile) <= 1));
  const units = creepsOf(colony, 'defender').filter(
    ({ room, tile }) => hostile && room === colony.name && range(tile, hostile.tile) <= 1 && !ramparts.has(tile),
  );
  return hostile && units.length > 0 ? { hostile, units } : undefined;
}

/** Each defender takes the shortest walk to a free tile beside the hostile. It does not follow one that steps back. */
export function stepOutside({ hostile, units }: StepOut, { name, room }: Colony): void {
  const taken = [...hostilesIn(room), ...units].map(({ tile }) => tile);
  const distances = distanceMap(blocking(groundOf(name, 'laden').indoors, taken), [hostile.tile]);
  for (const unit of units) {
    const steps = range(unit.tile, hostile.tile) > 1 ? stepsDown(unit.tile, tile => distances[tile]) : [];
    if (steps.length > 0) stepTo(unit, steps);
    else hold(unit, { tile: hostile.tile, range: 1 });
  }
}
