// Healing is ordered before the enemy's blows are seen, so it goes where they are expected.
import { range } from '../grid/tile';
import { healPower, rangedHealPower } from '../rules/power';
import { RANGED_REACH } from '../rules/ranges';
import { eventsIn } from '../threat/events';
import { dangerIn } from '../threat/field';
import { maxBy } from '../util/lists';
import type { Unit } from '../world/units';

/** Before anyone is struck, it is a guess who will be: this share of what could land on each. */
const GUESS = 0.25;

function needOf({ creep, room, tile }: Unit): number {
  const field = dangerIn(room);
  const couldLand = field && field.warning[tile] <= 1 ? field.danger[tile] : 0;
  const landed = couldLand > 0 ? eventsIn(creep.room).blows.get(creep.id) : 0;
  return creep.hitsMax - creep.hits + (landed ?? GUESS * couldLand);
}

/** Tells who has healed from afar, and so cannot shoot in this tick. */
export function healAhead(friends: readonly Unit[]): Set<Unit> {
  const needs = new Map(friends.map(unit => [unit, needOf(unit)]));
  const busy = new Set<Unit>();
  for (const healer of friends.filter(({ parts }) => parts.heal > 0)) {
    const { creep, room, tile, parts } = healer;
    const gapTo = (other: Unit): number => (other.room === room ? range(other.tile, tile) : Infinity);
    const powerOn = (other: Unit): number => (gapTo(other) <= 1 ? healPower : rangedHealPower)(creep.body);
    const reach = parts.ranged_attack > 0 && dangerIn(room) ? 1 : RANGED_REACH;
    const patient = maxBy(friends, other => {
      const need = needs.get(other) ?? 0;
      // All that it can give, and then the worst hurt.
      return need > 0 && gapTo(other) <= reach
        ? Math.min(need, powerOn(other)) * other.creep.hitsMax + need
        : -Infinity;
    });
    if (!patient) continue;
    needs.set(patient, (needs.get(patient) ?? 0) - powerOn(patient));
    if (gapTo(patient) <= 1) creep.heal(patient.creep);
    else if (creep.rangedHeal(patient.creep) === OK) busy.add(healer);
  }
  return busy;
}
