// What the player has set going, in words: for the whole empire, or as far as it concerns one room.
import { allColonies, type Colony } from '../../colony/colony';
import { tilesToDestroyIn } from '../../planner/dismantling';
import { setting } from '../../runtime/settings/settings';
import { entriesOf } from '../../runtime/state/tables';
import { roomsBeingLooted } from '../../squad/looting';
import { rallyPoints } from '../../squad/rally';
import { chainSteps } from '../../stock/chain';
import { factoryOf, factoryPostIn, isLevelReady, objectionToLevel } from '../../stock/factory-posts';
import { productOf } from '../../stock/factory-product';
import { describeDelivery } from '../../stock/ordering';
import { placedOrders } from '../../stock/placed-orders';
import { allDeliveries } from '../../world/deliveries';
import { allPowerCreeps, operatorMemory } from '../../world/operators';
import { describePlace } from '../../world/place';
import { allUnits } from '../../world/units';
import { describeFlag, flagsIn } from '../flags';

function describeFactory(colony: Colony, factory: StructureFactory): string {
  const post = factoryPostIn(colony.name);
  if (!post) return objectionToLevel(colony) ?? 'other factories have every level';
  const level = factory.level ? `level ${post.level}` : `to get level ${post.level}`;
  if (!post.operator)
    return `${level}; it waits for an operator with that rank of OPERATE_FACTORY, which takes createOperators and free power levels`;
  const steps = chainSteps(colony.name).map(({ product }) => product);
  if (!isLevelReady(colony, factory)) return `${level}; it waits for ${post.operator} to be there with ops`;
  if (steps.length === 0) return `${level}; it waits until there is enough to spare for a commodity that pays`;
  const product = productOf(colony);
  const doing = product ? `makes ${product}` : 'waits for components';
  return `${level}; it is to make ${[...new Set(steps)].join(', ')}, and ${doing}`;
}

function factoryLines(colony: Colony): string[] {
  if (!setting('factoryLevels', colony.name)) return [];
  const factory = factoryOf(colony);
  if (!factory) return [];
  return [`${colony.name}: ${describeFactory(colony, factory)}`];
}

/** Rows for a status report, by label. A label that has nothing is left out. */
export function undertakingsIn(room?: string): Record<string, string[]> {
  const concerns = (...rooms: (string | undefined)[]): boolean => room === undefined || rooms.includes(room);
  const colonies = allColonies().filter(({ name }) => concerns(name));
  const rows = {
    Flags: flagsIn(room).map(name => `${name} ${describeFlag(name)}`),
    Looting: roomsBeingLooted().filter(each => concerns(each)),
    Destroying: colonies.flatMap(({ name }) => tilesToDestroyIn(name).map(tile => describePlace({ room: name, tile }))),
    'Rally points': entriesOf(rallyPoints())
      .filter(([each]) => concerns(each))
      .map(([each, tile]) => describePlace({ room: each, tile })),
    Sending: allDeliveries()
      .filter(({ to, owed }) => concerns(to, ...Object.keys(owed)))
      .map(delivery => {
        const forWhom = delivery.askedBy ? `, for ${delivery.askedBy}` : '';
        return `${describeDelivery(delivery)}${forWhom}`;
      }),
    Market: placedOrders()
      .filter(own => concerns(own.room))
      .map(own => `${own.type} ${own.remaining} ${own.resource} at ${own.price} in ${own.room}`),
    Factories: colonies.flatMap(factoryLines),
    'Left to you': [
      ...allUnits().filter(unit => unit.memory.isManual && concerns(unit.room)),
      ...allPowerCreeps().filter(creep => operatorMemory(creep.name).isManual && concerns(creep.room?.name)),
    ].map(({ name }) => name),
  };
  return Object.fromEntries(Object.entries(rows).filter(([, lines]) => lines.length > 0));
}
