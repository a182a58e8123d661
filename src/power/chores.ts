// What a power creep does in its colony.
import { hasIntruders, isBesieged } from '../colony/attack';
import { type Colony, PARKING_RANGE } from '../colony/colony';
import { battleOf } from '../combat/battle';
import { isPausedByPlayer } from '../mission/pausing';
import { isQueueBusy } from '../mission/spawning/queue';
import { diversionOf } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { amountOf } from '../rules/resources';
import { act } from '../runtime/intents';
import { log } from '../runtime/journal';
import { setting } from '../runtime/settings/settings';
import { FACTORY_OPS } from '../stock/chain';
import { factoryPostIn, factoryRankOf, powerSpawnFor } from '../stock/factory-posts';
import { awaitsOperator, levelInHand } from '../stock/factory-product';
import { usableIn } from '../stock/holdings';
import type { Operator } from '../world/operators';
import { placeOf } from '../world/place';
import { energyOf } from '../world/stocks';
import { ownStructures } from '../world/structures';

interface Chore {
  target: RoomObject;
  range: number;
  doing: string;
  perform: () => void;
}

/** An operator is renewed with this many ticks left: one that dies of age cannot be spawned again for eight hours. */
const RENEW_BELOW = 1000;

/** An operator keeps this share of its store in ops. With more than twice that, it takes the extra to the storage. */
const OPS_CARRIED = 0.4;

/** OPERATE_EXTENSION is used when the spawns and extensions hold less than this share of their capacity. */
const REFILL_BELOW = 0.7;

const hasEffect = ({ effects }: RoomObject, power: PowerConstant): boolean =>
  (effects ?? []).some(({ effect }) => effect === power);

function isReady({ powers, store }: PowerCreep, power: PowerConstant, opsKept = 0): boolean {
  if (!(power in powers) || powers[power].cooldown) return false;
  const { ops = 0 } = POWER_INFO[power] as { ops?: number };
  return store.ops >= ops + opsKept;
}

function canGenerateOps(operator: PowerCreep): boolean {
  if (!operator.room?.controller?.isPowerEnabled) return false;
  return isReady(operator, PWR_GENERATE_OPS) && operator.store.getFreeCapacity() > 0;
}

const runsFactory = ({ name }: PowerCreep, colony: Colony): boolean => factoryPostIn(colony.name)?.operator === name;

/** The operator of a factory keeps the ops that the factory takes. */
const opsForFactory = (operator: PowerCreep, colony: Colony): number =>
  runsFactory(operator, colony) ? FACTORY_OPS : 0;

interface PowerUse {
  power: PowerConstant;
  /** What needs the power now. */
  targets(colony: Colony, operator: PowerCreep): readonly (Structure | Source)[];
  /** The power may not use up the ops that are kept for the factory. */
  leavesFactoryOps?: true;
  /** Until this holds, the operator only waits in range. */
  isTime?(colony: Colony): boolean;
}

/** The most urgent first. */
const POWER_USES: readonly PowerUse[] = [
  {
    power: PWR_OPERATE_EXTENSION,
    leavesFactoryOps: true,
    targets({ room, store }) {
      if (room.energyAvailable >= room.energyCapacityAvailable * REFILL_BELOW) return [];
      if (!store || energyOf(store) === 0) return [];
      return [store];
    },
  },
  {
    power: PWR_OPERATE_SPAWN,
    leavesFactoryOps: true,
    targets(colony) {
      if (!isQueueBusy(colony) || colony.spawns.some(({ spawning }) => !spawning)) return [];
      return colony.spawns;
    },
  },
  {
    power: PWR_OPERATE_TOWER,
    targets(colony) {
      if (!isBesieged(colony)) return [];
      return ownStructures(colony.room, STRUCTURE_TOWER);
    },
    // Ops are spent only on a tower that is firing.
    isTime: colony => battleOf(colony).target !== undefined,
  },
  {
    power: PWR_OPERATE_FACTORY,
    targets(colony, operator) {
      if (!runsFactory(operator, colony) || !awaitsOperator(colony)) return [];
      // The first use sets the factory's level for good.
      if (levelInHand(colony) !== factoryRankOf(operator)) return [];
      return ownStructures(colony.room, STRUCTURE_FACTORY);
    },
  },
  {
    power: PWR_REGEN_SOURCE,
    targets(colony) {
      if (hasIntruders(colony)) return [];
      return colony.room.find(FIND_SOURCES);
    },
  },
];

/** The most urgent power that the operator could use now. */
function powerChore(operator: PowerCreep, colony: Colony): Chore | undefined {
  const factoryOps = opsForFactory(operator, colony);
  for (const use of POWER_USES) {
    const { power } = use;
    if (!isReady(operator, power, use.leavesFactoryOps ? factoryOps : 0)) continue;
    const target = use.targets(colony, operator).find(each => !hasEffect(each, power));
    if (!target) continue;
    const kind = 'structureType' in target ? target.structureType : 'source';
    return {
      target,
      range: (POWER_INFO[power] as { range: number }).range,
      doing: `using its power on the ${kind}`,
      perform() {
        if (use.isTime?.(colony) !== false) act(operator, 'usePower', power, target);
      },
    };
  }
  return undefined;
}

function opsChore(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { store: storage } = colony;
  if (!storage) return undefined;
  const least = opsForFactory(operator, colony);
  const kept = Math.max(least, Math.floor(operator.store.getCapacity() * OPS_CARRIED));
  const { ops } = operator.store;
  if (ops > 2 * kept && storage.store.getFreeCapacity() > ops)
    return {
      target: storage,
      range: 1,
      doing: 'storing ops',
      perform: () => act(operator, 'transfer', storage, RESOURCE_OPS, ops - kept),
    };

  if (ops >= Math.max(least, kept / 2)) return undefined;
  const stored = Math.min(storage.store.ops, amountOf(usableIn(colony), RESOURCE_OPS));
  if (stored > 0)
    return {
      target: storage,
      range: 1,
      doing: 'fetching ops',
      perform: () => act(operator, 'withdraw', storage, RESOURCE_OPS, Math.min(kept - ops, stored)),
    };
  return undefined;
}

function renewalChore(operator: PowerCreep): Chore | undefined {
  if ((operator.ticksToLive ?? 0) >= RENEW_BELOW) return undefined;
  const spawn = powerSpawnFor(operator.pos.roomName);
  if (!spawn) return undefined;
  return { target: spawn, range: 1, doing: 'being renewed', perform: () => act(operator, 'renew', spawn) };
}

function enablingChore(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { name, controller } = colony;
  if (!setting('enablePower', name) || hasIntruders(colony)) return undefined;
  return {
    target: controller,
    range: 1,
    doing: 'enabling power',
    perform() {
      if (act(operator, 'enableRoom', controller)) log('base', `${name} has power enabled, for good.`);
    },
  };
}

function choreFor(operator: PowerCreep, colony: Colony): Chore | undefined {
  const renewal = renewalChore(operator);
  if (renewal) return renewal;
  if (isPausedByPlayer(colony) && !hasIntruders(colony)) return undefined;
  if (!colony.controller.isPowerEnabled) return enablingChore(operator, colony);
  return powerChore(operator, colony) ?? opsChore(operator, colony);
}

export function explainOperator(operator: Operator, colony: Colony): string {
  const doing = diversionOf(operator) ?? choreFor(operator.creep, colony)?.doing;
  if (doing !== undefined) return doing;
  if (colony.controller.isPowerEnabled) return 'waiting until one of its powers is needed';
  return 'waiting for enablePower';
}

export function runOperator(operator: Operator, colony: Colony): void {
  const { creep } = operator;
  const chore = choreFor(creep, colony);
  if (!chore) travel(operator, near(colony.anchor, PARKING_RANGE));
  else if (travel(operator, near(placeOf(chore.target), chore.range))) return chore.perform();
  if (canGenerateOps(creep)) act(creep, 'usePower', PWR_GENERATE_OPS);
}
