// Heal intents are given before the hostiles' attacks are seen, so healing goes where damage is expected.
import { range } from '../grid/tile';
import { damageTaken, healPower, rangedHealPower } from '../rules/damage';
import { RANGED_REACH } from '../rules/ranges';
import { act } from '../runtime/intents';
import { eventsIn } from '../threat/events';
import { dangerIn } from '../threat/field';
import { threatsIn } from '../threat/tracker';
import { maxBy, sumBy } from '../util/lists';
import type { Unit } from '../world/units';

/** Before a creep is attacked, it is expected to take this share of the damage that could reach it. */
const EXPECTED_SHARE = 0.25;

/** The damage that could land on a creep in this tick. Each attacker uses its worst weapon. */
function fireOn({ room, tile }: Unit): number {
  const worst = new Map<string, number>();
  for (const { source, hurts, kind, damage, tile: from } of threatsIn(room))
    if (hurts.includes('creeps') && kind !== 'lair')
      worst.set(source, Math.max(worst.get(source) ?? 0, damage[range(from, tile)] ?? 0));
  return sumBy(worst.values(), damage => damage);
}

/**
 * The healing that a creep needs: its lost hits, and the damage that it can expect. That is counted after TOUGH, so
 * that healers whom the last victim can spare cover the members that may be next.
 */
function needOf(unit: Unit): number {
  const { creep } = unit;
  const couldLand = damageTaken(creep.body, fireOn(unit));
  const wasHit = couldLand > 0 && eventsIn(creep.room).blows.has(creep.id);
  return creep.hitsMax - creep.hits + (wasHit ? 1 : EXPECTED_SHARE) * couldLand;
}

/** Gives the heal intents. Returns the healers that used `rangedHeal`, and so cannot shoot in this tick. */
export function healAhead(friends: readonly Unit[]): Set<Unit> {
  const needs = new Map(friends.map(unit => [unit, needOf(unit)]));
  const busy = new Set<Unit>();
  for (const healer of friends.filter(({ parts }) => parts.heal > 0)) {
    const { creep, room, tile, parts } = healer;
    const gapTo = (other: Unit): number => (other.room === room ? range(other.tile, tile) : Infinity);
    const powerOn = (other: Unit): number => (gapTo(other) <= 1 ? healPower : rangedHealPower)(creep.body);
    const reach = parts.ranged_attack >= parts.heal && dangerIn(room) ? 1 : RANGED_REACH;
    const patient = maxBy(friends, other => {
      const need = needs.get(other) ?? 0;
      // Prefer a patient that needs all of the healing, and then the worst hurt.
      return need > 0 && gapTo(other) <= reach
        ? Math.min(need, powerOn(other)) * other.creep.hitsMax + need
        : -Infinity;
    });
    if (!patient) continue;
    needs.set(patient, (needs.get(patient) ?? 0) - powerOn(patient));
    if (gapTo(patient) <= 1) act(creep, 'heal', patient.creep);
    else if (act(creep, 'rangedHeal', patient.creep)) busy.add(healer);
  }
  return busy;
}
