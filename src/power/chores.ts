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
  const { ops = 0 } = POWER_INFO[power] as { ops?: number };
  return power in powers && !powers[power].cooldown && store.ops >= ops + opsKept;
}

const canGenerateOps = (operator: PowerCreep): boolean =>
  !!operator.room?.controller?.isPowerEnabled &&
  isReady(operator, PWR_GENERATE_OPS) &&
  operator.store.getFreeCapacity() > 0;

const runsFactory = ({ name }: PowerCreep, colony: Colony): boolean => factoryPostIn(colony.name)?.operator === name;

/** The powers that the operator could use now, the most urgent first. */
function powerChores(operator: PowerCreep, colony: Colony): Chore[] {
  const { room, store: storage, spawns } = colony;
  const use = (power: PowerConstant, targets: () => (Structure | Source)[], opsKept = 0): Chore[] =>
    (isReady(operator, power, opsKept) ? targets() : [])
      .filter(target => !hasEffect(target, power))
      .map(target => ({
        target,
        range: (POWER_INFO[power] as { range: number }).range,
        doing: `using its power on the ${'structureType' in target ? target.structureType : 'source'}`,
        perform: () => act(operator, 'usePower', power, target),
      }));
  const isEmpty = room.energyAvailable < room.energyCapacityAvailable * REFILL_BELOW;
  const hasPost = runsFactory(operator, colony);
  const opsKept = hasPost ? FACTORY_OPS : 0;
  // The first use sets the factory's level for good.
  const isAwaited = (): boolean => awaitsOperator(colony) && levelInHand(colony) === factoryRankOf(operator);
  return [
    ...use(PWR_OPERATE_EXTENSION, () => (isEmpty && storage && energyOf(storage) > 0 ? [storage] : []), opsKept),
    ...use(
      PWR_OPERATE_SPAWN,
      () => (isQueueBusy(colony) && spawns.every(({ spawning }) => spawning) ? spawns : []),
      opsKept,
    ),
    // The operator waits beside a tower, and spends ops only on one that is firing.
    ...use(PWR_OPERATE_TOWER, () => (isBesieged(colony) ? ownStructures(room, STRUCTURE_TOWER) : [])).map(chore =>
      battleOf(colony).target ? chore : { ...chore, perform: () => undefined },
    ),
    ...use(PWR_OPERATE_FACTORY, () => (hasPost && isAwaited() ? ownStructures(room, STRUCTURE_FACTORY) : [])),
    ...use(PWR_REGEN_SOURCE, () => (hasIntruders(colony) ? [] : room.find(FIND_SOURCES))),
  ];
}

function opsChore(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { store: storage } = colony;
  const least = runsFactory(operator, colony) ? FACTORY_OPS : 0;
  const kept = Math.max(least, Math.floor(operator.store.getCapacity() * OPS_CARRIED));
  const { ops } = operator.store;
  if (storage && ops > 2 * kept && storage.store.getFreeCapacity() > ops)
    return {
      target: storage,
      range: 1,
      doing: 'storing ops',
      perform: () => act(operator, 'transfer', storage, RESOURCE_OPS, ops - kept),
    };
  const stored =
    storage && ops < Math.max(least, kept / 2)
      ? Math.min(storage.store.ops, amountOf(usableIn(colony), RESOURCE_OPS))
      : 0;
  if (storage && stored > 0)
    return {
      target: storage,
      range: 1,
      doing: 'fetching ops',
      perform: () => act(operator, 'withdraw', storage, RESOURCE_OPS, Math.min(kept - ops, stored)),
    };
  return undefined;
}

function choreFor(operator: PowerCreep, colony: Colony): Chore | undefined {
  const { name, controller } = colony;
  const spawn = (operator.ticksToLive ?? 0) < RENEW_BELOW && powerSpawnFor(operator.pos.roomName);
  if (spawn) return { target: spawn, range: 1, doing: 'being renewed', perform: () => act(operator, 'renew', spawn) };
  if (isPausedByPlayer(colony) && !hasIntruders(colony)) return undefined;
  if (controller.isPowerEnabled) return powerChores(operator, colony)[0] ?? opsChore(operator, colony);
  const enable = (): void => {
    if (act(operator, 'enableRoom', controller)) log('base', `${name} has power enabled, for good.`);
  };
  return setting('enablePower', name) && !hasIntruders(colony)
    ? { target: controller, range: 1, doing: 'enabling power', perform: enable }
    : undefined;
}

export const explainOperator = (operator: Operator, colony: Colony): string =>
  diversionOf(operator) ??
  choreFor(operator.creep, colony)?.doing ??
  (colony.controller.isPowerEnabled ? 'waiting until one of its powers is needed' : 'waiting for enablePower');

export function runOperator(operator: Operator, colony: Colony): void {
  const { creep } = operator;
  const chore = choreFor(creep, colony);
  const isThere = travel(
    operator,
    chore ? near(placeOf(chore.target), chore.range) : near(colony.anchor, PARKING_RANGE),
  );
  if (chore && isThere) chore.perform();
  else if (canGenerateOps(creep)) act(creep, 'usePower', PWR_GENERATE_OPS);
}
