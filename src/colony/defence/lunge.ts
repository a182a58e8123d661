// An enemy that stands just out of reach of the wall is worth a step outside, if it dies before any of ours would.
import { type Foe, fighterOf, foesIn, gunOf } from '../../combat/fighters';
import { BLOCKED } from '../../grid/costs';
import { neighbours, range } from '../../grid/tile';
import { ticksToKill } from '../../rules/forecast';
import { RANGED_REACH } from '../../rules/ranges';
import { isStanding } from '../../threat/tracker';
import type { Unit } from '../../world/units';
import { groundOf } from '../../world/walking';
import { type Colony, teamOf } from '../colony';
import { mayGamble, towersOf, unreadyFor } from './battle';

interface Lunge {
  foe: Foe;
  units: Unit[];
}

/** Each keeps this share of its hits, for the way back under fire. */
const RESERVE = 0.3;

export function chooseLunge(colony: Colony): Lunge | undefined {
  const foes = foesIn(colony.room);
  const { indoors } = groundOf(colony.name, 'laden');
  const swords = teamOf(colony, 'defender')
    .filter(({ room, parts }) => room === colony.name && parts.attack > 0)
    .sort((a, b) => b.creep.hits - a.creep.hits);
  for (const foe of mayGamble(colony) ? foes.filter(({ creep }) => isStanding(creep.id)) : []) {
    const seats = neighbours(foe.tile).filter(
      tile => indoors[tile] !== BLOCKED && foes.every(other => other.tile !== tile),
    );
    const near = swords.filter(({ tile }) => range(tile, foe.tile) <= RANGED_REACH).slice(0, seats.length);
    // The frailest stays behind if it would not come back.
    for (const units = near; units.length > 0; units.pop()) {
      const out = units.map((unit, i) =>
        seats.includes(unit.tile) ? fighterOf(unit) : { ...fighterOf(unit), tile: seats[i], cover: 0 },
      );
      const ours = [...towersOf(colony).map(gunOf), ...out];
      if (ticksToKill(foe, [ours, foes], unreadyFor(foe, foes, colony.room), RESERVE) < Infinity) return { foe, units };
    }
  }
  return undefined;
}
