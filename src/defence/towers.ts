// Towers fire at the target that `targeting.ts` chose. Those that are left heal creeps, and then repair barriers.
import _ from 'lodash';
import type { Colony } from '../colony/colony';
import { book } from '../colony/ledger';
import { battleOf } from '../combat/battle';
import { gunOf, type Hostile, hostilesIn } from '../combat/fighters';
import { range, tileOf } from '../grid/tile';
import { damageTaken, healPower, rangedHealPower } from '../rules/damage';
import { RANGED_REACH } from '../rules/ranges';
import { fireOf } from '../rules/siege-forecast';
import { towerHealing } from '../rules/tower';
import { act } from '../runtime/intents';
import { stateFor } from '../runtime/state/heap';
import { every } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { minBy, sumBy } from '../util/lists';
import { isInvader } from '../world/hostiles';
import { energyOf } from '../world/stocks';
import { loadedTowersIn, ownStructures } from '../world/structures';
import { type Unit, unitsByRoom } from '../world/units';
import { barriersUnderAttack } from './barriers/breach';

/** A new rampart has one hit, and decay would take it before a wall repairer came. */
const FRAGILE_HITS = RAMPART_DECAY_AMOUNT * 2;

/** Often enough to reach a new rampart well before its first decay. */
const FRAGILE_PERIOD = 20;

/**
 * A tower's repair costs twice a creep's, so it goes only to a barrier that would fall within three rounds of spawning.
 */
const FALLING_TICKS = 450;

/** The energy that a tower keeps for a kill, however badly the wall needs repair. */
const LAST_SHOTS = 200;

/** A creep with less than this share of its hits is losing the parts that it needs to get away. */
const ENDANGERED = 0.6;

/** The dearest creeps are healed first, and a defender before any worker. */
function placeInQueue({ memory, upkeep }: Unit): number {
  if (memory.role === 'defender') return -Infinity;
  return -upkeep;
}

/**
 * Heals the creeps that have less than the share `below` of their hits, and removes from `idle` the towers that it uses.
 * A creep under fire is healed before the damage lands.
 */
function healCreeps({ name }: Colony, idle: StructureTower[], below = Infinity): void {
  if (idle.length === 0) return;
  const field = dangerIn(name);
  function woundsOf({ creep, tile, hitsMax }: Unit): number {
    const lost = hitsMax - creep.hits;
    if (field?.warning[tile] !== 0) return lost;
    return lost + damageTaken(creep.body, field.danger[tile]);
  }
  const units = unitsByRoom().get(name) ?? [];
  const patients = units.filter(unit => woundsOf(unit) > 1 && unit.creep.hits < below * unit.hitsMax);
  for (const unit of _.sortBy(patients, placeInQueue)) {
    const { creep, tile } = unit;
    let wounds = woundsOf(unit);
    while (idle.length > 0 && wounds > 1) {
      const tower = idle.shift()!;
      act(tower, 'heal', creep);
      wounds -= towerHealing(range(tileOf(tower.pos), tile));
    }
  }
}

/** Whether the last look found a fragile rampart. Then the next tick looks again. */
const lastLook = stateFor<Colony, { hasFragile?: boolean }>(() => ({}));

function repairNewRamparts(colony: Colony, idle: StructureTower[]): void {
  const look = lastLook(colony);
  const isDue = look.hasFragile || every(FRAGILE_PERIOD) || colony.events.has('structures');
  if (!isDue) return;
  const fragile = ownStructures(colony.room, STRUCTURE_RAMPART).filter(({ hits }) => hits < FRAGILE_HITS);
  look.hasFragile = fragile.length > 0;
  for (const rampart of _.sortBy(fragile, 'hits')) {
    const tower = idle.shift();
    if (tower) act(tower, 'repair', rampart);
  }
}

function repairBreach(colony: Colony, idle: StructureTower[]): void {
  const breach = minBy(barriersUnderAttack(colony), ({ ticks }) => ticks);
  if (!breach || breach.ticks > FALLING_TICKS) return;
  for (const tower of idle.filter(other => energyOf(other) > LAST_SHOTS)) {
    act(tower, 'repair', breach.barrier);
    idle.splice(idle.indexOf(tower), 1);
  }
}

/** The most that the hostiles could heal one of them in this tick. */
function healingOf({ tile }: Hostile, { room }: Colony): number {
  return sumBy(hostilesIn(room), ({ body, tile: from }) => {
    if (range(from, tile) > RANGED_REACH) return 0;
    return range(from, tile) > 1 ? rangedHealPower(body) : healPower(body);
  });
}

/** Fires no more of the `idle` towers than a kill takes, the strongest first, and removes those from the list. */
function fireAt(hostile: Hostile, idle: StructureTower[], colony: Colony): void {
  const { creep, tile, body, hits, cover } = hostile;
  const deadly = cover > 0 ? Infinity : hits + healingOf(hostile, colony);
  let damage = 0;
  for (const tower of _.sortBy(idle, each => -fireOf([gunOf(each)], tile))) {
    if (damageTaken(body, damage) >= deadly) return;
    act(tower, 'attack', creep);
    _.pull(idle, tower);
    damage += fireOf([gunOf(tower)], tile);
  }
}

export function runTowers(colony: Colony): void {
  const idle = [...loadedTowersIn(colony.room)];
  if (idle.length === 0) return;
  const { target, nextTargets = [], decoy } = battleOf(colony);
  // NPC invaders never flee, so a kill can wait for a creep that is in danger.
  if (target && isInvader(target.creep)) healCreeps(colony, idle, ENDANGERED);
  if (target) for (const hostile of [target, ...nextTargets]) fireAt(hostile, idle, colony);
  if (decoy) for (const tower of idle.splice(0, 1)) act(tower, 'attack', decoy.creep);
  healCreeps(colony, idle);
  repairNewRamparts(colony, idle);
  repairBreach(colony, idle);
  book(colony, 'towers', (loadedTowersIn(colony.room).length - idle.length) * TOWER_ENERGY_COST);
}
