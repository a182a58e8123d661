import { range, tileOf } from '../../grid/tile';
import { towerHealing } from '../../rules/tower';
import { every } from '../../runtime/tick';
import { dangerIn } from '../../threat/field';
import { energyOf } from '../../world/energy';
import { enemiesIn } from '../../world/hostiles';
import { ownStructures } from '../../world/structures';
import { allUnits } from '../../world/units';
import type { Colony } from '../colony';
import { book } from '../ledger';
import { hasIntruders } from './alarm';
import { battleOf, towersOf } from './battle';
import { breachOf } from './breach';

/** A new rampart has one hit, and decay would take it before a mason came. */
const FRAGILE_HITS = RAMPART_DECAY_AMOUNT * 2;

/** Often enough to reach a new rampart well before its first decay. */
const PEACE_PERIOD = 5;

/** Towers repair at twice a mason's price, so only what might fall before two rounds of defenders are out. */
const FALLING_TICKS = 300;

/** What a tower keeps for a kill, however hard the wall is pressed. */
const LAST_SHOTS = 200;

/** Takes from `idle` the towers that it uses. A creep that stands under fire is healed ahead of the blow. */
function healCreeps({ name }: Colony, idle: StructureTower[]): void {
  const field = dangerIn(name);
  for (const { creep, room, tile, spawning } of allUnits()) {
    if (room !== name || spawning) continue;
    let wounds = creep.hitsMax - creep.hits + (field?.warning[tile] === 0 ? field.danger[tile] : 0);
    for (let tower = idle[0]; tower && wounds > 1; tower = idle[0]) {
      idle.shift()?.heal(creep);
      wounds -= towerHealing(range(tileOf(tower.pos), tile));
    }
  }
}

function repairBarriers(colony: Colony, idle: StructureTower[]): void {
  for (const rampart of ownStructures(colony.room, STRUCTURE_RAMPART))
    if (rampart.hits < FRAGILE_HITS) idle.shift()?.repair(rampart);
  const breach = breachOf(colony);
  if (!breach || breach.ticks > FALLING_TICKS) return;
  for (const tower of idle.filter(other => energyOf(other) > LAST_SHOTS)) {
    tower.repair(breach.barrier);
    idle.splice(idle.indexOf(tower), 1);
  }
}

export function runTowers(colony: Colony): void {
  if (!hasIntruders(colony) && enemiesIn(colony.room).length === 0 && !every(PEACE_PERIOD)) return;
  const idle = [...towersOf(colony)];
  if (idle.length === 0) return;
  const { target, decoy } = battleOf(colony);
  if (target) for (const tower of idle.splice(0)) tower.attack(target.creep);
  if (decoy) idle.shift()?.attack(decoy.creep);
  healCreeps(colony, idle);
  repairBarriers(colony, idle);
  book(colony, 'towers', (towersOf(colony).length - idle.length) * TOWER_ENERGY_COST);
}
