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
  for (const { source, hurts, kind, damage, tile: from } of threatsIn(room)) {
    if (!hurts.includes('creeps') || kind === 'lair') continue;
    const here = damage[range(from, tile)] ?? 0;
    worst.set(source, Math.max(worst.get(source) ?? 0, here));
  }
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
  const share = wasHit ? 1 : EXPECTED_SHARE;
  return creep.hitsMax - creep.hits + share * couldLand;
}

function gapBetween(healer: Unit, other: Unit): number {
  if (other.room !== healer.room) return Infinity;
  return range(other.tile, healer.tile);
}

function healingOf(healer: Unit, patient: Unit): number {
  if (gapBetween(healer, patient) <= 1) return healPower(healer.creep.body);
  return rangedHealPower(healer.creep.body);
}

/** A creep that is mostly a shooter does not give up its shot for `rangedHeal` while there is danger. */
function reachOfHealer({ parts, room }: Unit): number {
  const isShooter = parts.ranged_attack >= parts.heal;
  if (isShooter && dangerIn(room)) return 1;
  return RANGED_REACH;
}

/** A patient that needs all of the healing comes first, and then the worst hurt. */
function choosePatient(healer: Unit, needs: ReadonlyMap<Unit, number>): Unit | undefined {
  const reach = reachOfHealer(healer);
  return maxBy(needs.keys(), other => {
    const need = needs.get(other) ?? 0;
    if (need <= 0 || gapBetween(healer, other) > reach) return -Infinity;
    return Math.min(need, healingOf(healer, other)) * other.creep.hitsMax + need;
  });
}

/** Gives the heal intents. Returns the healers that used `rangedHeal`, and so cannot shoot in this tick. */
export function healAhead(friends: readonly Unit[]): Set<Unit> {
  const busy = new Set<Unit>();
  const healers = friends.filter(({ parts }) => parts.heal > 0);
  if (healers.length === 0) return busy;
  const needs = new Map(friends.map(unit => [unit, needOf(unit)]));
  for (const healer of healers) {
    const patient = choosePatient(healer, needs);
    if (!patient) continue;
    needs.set(patient, (needs.get(patient) ?? 0) - healingOf(healer, patient));
    if (gapBetween(healer, patient) <= 1) act(healer.creep, 'heal', patient.creep);
    else if (act(healer.creep, 'rangedHeal', patient.creep)) busy.add(healer);
  }
  return busy;
}
