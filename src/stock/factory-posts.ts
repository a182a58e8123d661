// The factories that have or may get a level, and their operators.
import { allColonies, type Colony } from '../colony/colony';
import { assignLevels, type FactoryPost } from '../rules/chains';
import { amountOf } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { perTick } from '../runtime/tick';
import { minBy } from '../util/lists';
import { roomsApart } from '../world/intel/world-map';
import { allOperators, allPowerCreeps, isOursToRun, operatorMemory } from '../world/operators';
import { ownStructures } from '../world/structures';
import { FACTORY_OPS } from './chain';
import { usableIn } from './holdings';

/** An operator walks this many rooms to be renewed, and still spends most of its life at home. */
const RENEWAL_RANGE = 6;

export const factoryOf = ({ room }: Colony): StructureFactory | undefined => ownStructures(room, STRUCTURE_FACTORY)[0];

/** The nearest power spawn, at which a colony's operator is spawned and renewed. */
export const powerSpawnFor = (room: string): StructurePowerSpawn | undefined =>
  minBy(
    allColonies().flatMap(colony => ownStructures(colony.room, STRUCTURE_POWER_SPAWN)),
    ({ pos }) => roomsApart(pos.roomName, room),
  );

export const mayUsePower = ({ name, controller }: Colony): boolean =>
  !!controller.isPowerEnabled || setting('enablePower', name);

/** The level of an operator's OPERATE_FACTORY, called its rank to tell it from the operator's own level. */
export function factoryRankOf({ powers }: PowerCreep): number {
  if (PWR_OPERATE_FACTORY in powers) return powers[PWR_OPERATE_FACTORY].level;
  return 0;
}

/** Why a colony's factory takes no part in a chain, though `factoryLevels` is on. */
export function objectionToLevel(colony: Colony): string | undefined {
  const spawn = powerSpawnFor(colony.name);
  if (!setting('factory', colony.name) || !setting('operate')) return 'factory or operate is off';
  if (!spawn || roomsApart(spawn.pos.roomName, colony.name) > RENEWAL_RANGE)
    return `no power spawn is within ${RENEWAL_RANGE} rooms`;
  if (!mayUsePower(colony)) return "power is not enabled, which takes bot.set('enablePower', true)";
  return undefined;
}

function takesPartInChain(colony: Colony): boolean {
  if (!setting('factoryLevels', colony.name) || !factoryOf(colony)) return false;
  return objectionToLevel(colony) === undefined;
}

/** The level and the operator of each factory that may take part in a chain. */
export const factoryPosts = perTick((): FactoryPost[] => {
  const factories = allColonies()
    .filter(takesPartInChain)
    .map(colony => ({ room: colony.name, level: factoryOf(colony)?.level }));
  if (factories.length === 0) return [];
  const operators = allPowerCreeps()
    .filter(isOursToRun)
    .map(creep => ({ name: creep.name, rank: factoryRankOf(creep), home: operatorMemory(creep.name).home }));
  const levelsTaken = allColonies().flatMap(colony => factoryOf(colony)?.level ?? []);
  return assignLevels(factories, operators, levelsTaken);
});

export const factoryPostIn = (room: string): FactoryPost | undefined => factoryPosts().find(post => post.room === room);

export const isOperated = ({ effects }: StructureFactory): boolean =>
  (effects ?? []).some(({ effect }) => effect === PWR_OPERATE_FACTORY);

/** Whether the factory can work at its level now, or as soon as its operator has walked over. */
export function isLevelReady(colony: Colony, factory: StructureFactory): boolean {
  if (isOperated(factory)) return true;
  const operator = allOperators().find(({ name }) => name === factoryPostIn(colony.name)?.operator);
  if (operator?.room !== colony.name) return false;
  return operator.creep.store.ops + amountOf(usableIn(colony), RESOURCE_OPS) >= FACTORY_OPS;
}
