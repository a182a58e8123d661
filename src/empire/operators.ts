// Spends the account's power levels, and gives each colony with a power spawn an operator.
import _ from 'lodash';
import { allColonies } from '../colony/colony';
import { act } from '../runtime/intents';
import { setting } from '../runtime/settings';
import { isDoomed } from '../threat/nukes';
import { minBy, sumBy } from '../util/lists';
import { ownStructures } from '../world/structures';
import { runOperator } from './operator';

/** The powers to learn, the most useful first. */
const POWERS: PowerConstant[] = [
  PWR_REGEN_SOURCE,
  PWR_GENERATE_OPS,
  PWR_OPERATE_EXTENSION,
  PWR_OPERATE_SPAWN,
  PWR_OPERATE_TOWER,
];

/** The tutorial and older servers have no power creeps. */
const allOperators = (): PowerCreep[] => _.values(Game.powerCreeps);

function nextPower({ level, powers }: Pick<PowerCreep, 'level' | 'powers'>): PowerConstant | undefined {
  const rankOf = (power: PowerConstant): number => (power in powers ? powers[power].level : 0);
  const open = POWERS.filter(power => (POWER_INFO[power].level[rankOf(power)] ?? Infinity) <= level);
  // Ops come before all else, and then one rank of each before a second of any.
  const next = minBy(open, power => rankOf(power) - Number(power === PWR_GENERATE_OPS) / 2);
  return level < POWER_CREEP_MAX_LEVEL ? (next ?? filler(level, powers)) : undefined;
}

/** Between operator levels 12 and 14 none of the five powers has a rank open, so any other power is taken. */
function filler(level: number, powers: PowerCreep['powers']): PowerConstant | undefined {
  return (Object.keys(POWER_INFO).map(Number) as PowerConstant[]).find(
    power => !(power in powers) && POWER_INFO[power].level[0] <= level,
  );
}

const powerSpawns = (): StructurePowerSpawn[] =>
  allColonies().flatMap(({ room }) => ownStructures(room, STRUCTURE_POWER_SPAWN));

/** One operator is brought to its highest level before the next is created. */
function spendLevel(): void {
  const operators = allOperators();
  const free = Game.gpl.level - sumBy(operators, ({ level }) => level + 1);
  const pupil = operators.find(operator => !operator.deleteTime && nextPower(operator) !== undefined);
  const power = pupil && nextPower(pupil);
  if (free > 0 && power) act(pupil, 'upgrade', power);
  // A new operator has no power until it is given a second power level.
  else if (free > 1 && operators.length < powerSpawns().length)
    act(PowerCreep, 'create', `operator-${Game.time.toString(36)}`, POWER_CLASS.OPERATOR);
}

function spawnOperator(): void {
  const operators = allOperators();
  const idle = operators.find(
    ({ room, shard, level, deleteTime, spawnCooldownTime = 0 }) =>
      !room && !shard && level > 0 && !deleteTime && spawnCooldownTime <= Date.now(),
  );
  const spawn = powerSpawns().find(
    ({ room }) =>
      (setting('enablePower') || room.controller?.isPowerEnabled) &&
      !isDoomed(room.name) &&
      operators.every(other => other.room !== room),
  );
  if (spawn && idle) act(idle, 'spawn', spawn);
}

export function reviewOperators(): void {
  if (setting('createOperators') && 'gpl' in Game) spendLevel();
  if (setting('operate')) spawnOperator();
}

export function runOperators(): void {
  for (const operator of setting('operate') ? allOperators() : []) {
    const colony = allColonies().find(({ room }) => room === operator.room);
    if (colony) runOperator(operator, colony);
  }
}
