// Towers fire at the target that `targeting.ts` chose. Those that are left heal creeps, and then repair barriers.
import _ from 'lodash';
import type { Colony } from '../colony/colony';
import { book } from '../colony/ledger';
import { battleOf } from '../combat/battle';
import { range, tileOf } from '../grid/tile';
import { damageTaken } from '../rules/damage';
import { towerHealing } from '../rules/tower';
import { act } from '../runtime/intents';
import { every } from '../runtime/tick';
import { dangerIn } from '../threat/field';
import { minBy } from '../util/lists';
import { isInvader } from '../world/hostiles';
import { energyOf } from '../world/stocks';
import { ownStructures } from '../world/structures';
import { type Unit, unitsByRoom } from '../world/units';
import { barriersUnderAttack } from './barriers/breach';
import { towersOf } from './targeting';

/** A new rampart has one hit, and decay would take it before a wall repairer came. */
const FRAGILE_HITS = RAMPART_DECAY_AMOUNT * 2;

/** Often enough to reach a new rampart well before its first decay. */
const FRAGILE_PERIOD = 20;

/**
 * A tower's repair costs twice a creep's, so it goes only to a barrier that would fall within two rounds of spawning.
 */
const FALLING_TICKS = 300;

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

function repairNewRamparts({ room, events }: Colony, idle: StructureTower[]): void {
  if (!every(FRAGILE_PERIOD) && !events.has('structures')) return;
  for (const rampart of ownStructures(room, STRUCTURE_RAMPART)) {
    if (rampart.hits >= FRAGILE_HITS) continue;
    const tower = idle.shift();
    if (!tower) return;
    act(tower, 'repair', rampart);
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

export function runTowers(colony: Colony): void {
  const idle = [...towersOf(colony)];
  if (idle.length === 0) return;
  const { target, decoy } = battleOf(colony);
  // NPC invaders never flee, so a kill can wait for a creep that is in danger.
  if (target && isInvader(target.creep)) healCreeps(colony, idle, ENDANGERED);
  if (target) for (const tower of idle.splice(0)) act(tower, 'attack', target.creep);
  if (decoy) for (const tower of idle.splice(0, 1)) act(tower, 'attack', decoy.creep);
  healCreeps(colony, idle);
  repairNewRamparts(colony, idle);
  repairBreach(colony, idle);
  book(colony, 'towers', (towersOf(colony).length - idle.length) * TOWER_ENERGY_COST);
}
