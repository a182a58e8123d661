// What a colony holds, and the one table of what it wants to hold.
import { USES, type Use } from '../../rules/boosts';
import type { Want } from '../../rules/chemistry';
import { FACTORY_INPUTS } from '../../rules/commodities';
import { type Goods, amountOf, totalGoods, without } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { perTickBy } from '../../runtime/tick';
import { ownStructures } from '../../world/structures';
import { type Colony, teamOf } from '../colony';
import { reserveOf } from '../economy';

/** In the order in which they are made: what holds the wall, what a squad needs, and then the workers'. 3,000 boost 100 parts. */
const BOOSTS_WANTED: Record<Use, number> = {
  attack: 3000,
  shoot: 6000,
  heal: 6000,
  armour: 3000,
  move: 3000,
  dismantle: 3000,
  build: 3000,
  upgrade: 3000,
};

/** Of each mineral that is dug: a few batches' worth. */
const MINERALS_WANTED = 4000;

/** A mineral beyond this much is sold or compressed, and at twice as much it is left in the ground. */
export const PLENTY = 20_000;

/** Power and ops are used slowly, and come back seldom. */
const POWER_WANTED = 10_000;
export const OPS_WANTED = 3000;

/** The terminal keeps this much of anything else, ready to send, and leaves this much room to receive. */
export const TERMINAL_SHELF = 6000;
export const TERMINAL_SPACE = 50_000;

/** It keeps this share of the colony's energy, for the tolls and for others in need. */
export const TERMINAL_ENERGY = { share: 0.1, most: 30_000 };

export const MINERALS = Object.keys(MINERAL_MIN_AMOUNT) as MineralConstant[];

export const terminalOf = ({ room }: Colony): StructureTerminal | undefined =>
  ownStructures(room, STRUCTURE_TERMINAL)[0];

export const labsOf = ({ room }: Colony): StructureLab[] => ownStructures(room, STRUCTURE_LAB);

/** The compounds that the labs work towards. */
export function compoundsWanted({ room }: Colony): Want[] {
  const boosts = (Object.keys(BOOSTS_WANTED) as Use[]).map(use => ({
    tiers: USES[use].tiers,
    amount: BOOSTS_WANTED[use],
  }));
  const nuker = ownStructures(room, STRUCTURE_NUKER).find(() => setting('nuker'));
  return [...boosts, { tiers: [RESOURCE_GHODIUM], amount: nuker?.store.getFreeCapacity(RESOURCE_GHODIUM) ?? 0 }];
}

/** Other colonies make up what is short of this, and only what is beyond it is given away. */
export function wantedIn(colony: Colony): Goods {
  const hasPowerSpawn = ownStructures(colony.room, STRUCTURE_POWER_SPAWN).length > 0;
  return totalGoods([
    { energy: reserveOf(colony) },
    ...MINERALS.map(mineral => ({ [mineral]: MINERALS_WANTED })),
    ...compoundsWanted(colony).map(({ tiers, amount }) => ({ [tiers[tiers.length - 1]]: amount })),
    hasPowerSpawn ? { power: POWER_WANTED, ops: OPS_WANTED } : {},
  ]);
}

/** In the storage and the terminal. */
export const storesOf = perTickBy((colony: Colony): Goods =>
  totalGoods([colony.storage?.store ?? {}, terminalOf(colony)?.store ?? {}]),
);

/** With what is in the labs, in the factory, and on its way between them. Energy that has left the stores is as good as spent. */
export const goodsIn = perTickBy((colony: Colony): Goods => {
  const carriers = [...teamOf(colony, 'steward'), ...teamOf(colony, 'porter')].map(({ creep }) => creep);
  const holders = [...labsOf(colony), ...ownStructures(colony.room, STRUCTURE_FACTORY), ...carriers];
  const stores = storesOf(colony);
  return { ...totalGoods([stores, ...holders.map(({ store }) => store)]), energy: amountOf(stores, RESOURCE_ENERGY) };
});

export const spareIn = (colony: Colony): Goods => without(goodsIn(colony), wantedIn(colony));

/** Energy beyond this much fills half of a storage. */
const ENERGY_PLENTY = 500_000;

/** Of each of the things that a factory works on or unpacks. */
const FACTORY_SHELF = 1000;

/** Kept for later use. Ghodium leads to two of the boosts. */
const KEPT: Goods = totalGoods([
  { power: POWER_WANTED, ops: OPS_WANTED, G: PLENTY },
  ...FACTORY_INPUTS.map(resource => ({ [resource]: FACTORY_SHELF })),
]);

/** What only takes up room. */
export const bulkIn = (colony: Colony): Goods =>
  without(
    goodsIn(colony),
    totalGoods([
      wantedIn(colony),
      { energy: ENERGY_PLENTY },
      ...MINERALS.map(mineral => ({ [mineral]: PLENTY })),
      KEPT,
    ]),
  );
