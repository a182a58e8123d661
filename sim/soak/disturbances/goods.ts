// Any resource, in any store, creep or pile.
import '../../util/game-constants';
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { pick, type Random } from '../../util/random';
import { describeObject } from '../words';
import { excuse, type Scene } from '../scene';
import { anyHome, anyOf, anyWorkplace, type Disturbance, freeTilesIn } from './disturbance';

const MINERALS = Object.keys(MINERAL_MIN_AMOUNT);
const COMPOUNDS = Object.keys(REACTION_TIME);

/** The raw minerals are the commonest goods in a real game. */
export function anyResource(random: Random): string {
  const group = pick([MINERALS, MINERALS, COMPOUNDS, RESOURCES_ALL, [RESOURCE_ENERGY]], random);
  return pick(group, random);
}

/** How much of a store is filled: a crumb, some, most or all. */
const SHARES = [0.002, 0.3, 0.9, 1];

/** What the store held stays as far as there is space left. */
function fill({ world }: Scene, holder: RoomObject, resource: string, share: number): number {
  const capacity = Number(holder.storeCapacity);
  const store = { [resource]: Math.ceil(capacity * share) };
  for (const [other, amount] of Object.entries(holder.store ?? {}))
    store[other] ??= Math.min(amount, capacity - _.sum(store));
  world.update(holder, { store });
  return store[resource];
}

/** Fills one holder of these types, or all of its type in the room. */
const goodsIn =
  (...types: string[]): Disturbance =>
  (scene, random) => {
    const room = anyHome(scene, random);
    const holders = room.find({ type: { $in: types }, storeCapacity: { $gt: 0 } });
    const first = anyOf(holders, random);
    if (!first) return undefined;
    const ofType = holders.filter(({ type }) => type === first.type);
    const filled = random() < 0.5 ? [first] : ofType;
    const resource = anyResource(random);
    const share = pick(SHARES, random);
    const [amount] = filled.map(holder => fill(scene, holder, resource, share));
    if (filled.length > 1) return `${amount} ${resource} in each ${first.type} in ${room.name}`;
    return `${amount} ${resource} in ${describeObject(first)}`;
  };

const goodsInLabs: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  const labs = room.find({ type: 'lab' }).filter(() => random() < 0.8);
  if (labs.length === 0) return undefined;
  for (const lab of labs) {
    const mineral = pick([...MINERALS, ...COMPOUNDS], random);
    scene.world.update(lab, {
      store: { energy: lab.store?.energy ?? 0, [mineral]: Math.ceil(LAB_MINERAL_CAPACITY * pick(SHARES, random)) },
      storeCapacity: null,
      storeCapacityResource: { energy: LAB_ENERGY_CAPACITY, [mineral]: LAB_MINERAL_CAPACITY },
    });
  }
  return `other minerals in ${labs.length} labs in ${room.name}`;
};

const pile: Disturbance = (scene, random) => {
  const room = anyWorkplace(scene, random);
  const resourceType = anyResource(random);
  const amount = pick([5, 800, 6000], random);
  const added = room.add(pick(freeTilesIn(room), random), { type: 'energy', resourceType, [resourceType]: amount });
  return `${amount} ${resourceType} in ${describeObject(added)}`;
};

const drain: Disturbance = (scene, random) => {
  const room = anyHome(scene, random);
  for (const holder of room.find().filter(({ store }) => store?.energy))
    scene.world.update(holder, { store: { ...holder.store, energy: 0 } });
  excuse(scene, 'output');
  return `all energy gone from ${room.name}`;
};

export const GOODS: Record<string, Disturbance> = {
  goodsInStorage: goodsIn('storage'),
  goodsInIndustry: goodsIn('terminal', 'factory'),
  goodsInContainers: goodsIn('container'),
  goodsInCreeps: goodsIn('creep'),
  goodsInLabs,
  pile,
  drain,
};
