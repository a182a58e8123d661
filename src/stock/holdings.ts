// What a colony holds, and the one table of what it wants to hold. From the widest view of its stock to the narrowest:
// `resourcesIn` is all of it, `unofferedIn` leaves out what is promised, `usableIn` also what is inherited or held back
// for a safe mode, and `spareIn` also what the colony wants. `bulkIn` is what is so far beyond that as to be sold.
import _ from 'lodash';
import { allColonies, type Colony, creepsOf, terminalOf } from '../colony/colony';
import { isKept, keptEnergyIn, keptInStock, takeoverTime } from '../colony/inherited';
import { reserveOf, stockSetFor } from './budget';
import { costOf, type Parts } from '../rules/body';
import { type Use, USES } from '../rules/boosts';
import { reagentsOf, type Want } from '../rules/chemistry';
import { FACTORY_INPUTS } from '../rules/commodities';
import { amountOf, limitedTo, listOf, type Resources, totalResources, without } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { perTick, perTickBy } from '../runtime/tick';
import { offeredIn } from '../world/market';
import { ownStructures } from '../world/structures';
import type { Unit } from '../world/units';
import { componentsFor } from './chain';

/** In the order of making: for defenders, for squads, and then for workers. 3,000 units boost 100 parts. */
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

/** A colony wants this much of each raw mineral, which is enough for a few batches. */
const MINERALS_WANTED = 4000;

/** A mineral beyond this much is sold or compressed, and at twice as much it is left in the ground. */
export const PLENTY = 20_000;

/** Power and ops are used slowly, and come back seldom. */
const POWER_WANTED = 10_000;
export const OPS_WANTED = 3000;

/** The terminal keeps this much of each resource but energy, ready to send, and leaves this much space to receive. */
export const TERMINAL_STOCK = 6000;
export const TERMINAL_SPACE = 50_000;

/** The terminal keeps this share of the colony's energy, for transfer costs and for colonies in need. */
export const TERMINAL_ENERGY = { share: 0.1, most: 30_000 };

export const MINERALS = Object.keys(MINERAL_MIN_AMOUNT) as MineralConstant[];

export const coloniesWithStore = (): Colony[] => allColonies().filter(({ store }) => store);

export const labsOf = ({ room }: Colony): StructureLab[] => ownStructures(room, STRUCTURE_LAB);

/** One safe mode for the next attack, and one for after its cooldown. */
const SAFE_MODES_WANTED = 2;

/** A safe mode's ghodium has to be in one creep. */
export const SAFE_MODE_MAKER: Parts = { carry: 20, move: 10 };

export function wantsSafeMode({ controller, room, store }: Colony): boolean {
  const hasFew = controller.safeModeAvailable < SAFE_MODES_WANTED;
  if (!hasFew) return false;
  const canMakeOne = store !== undefined && room.energyCapacityAvailable >= costOf(SAFE_MODE_MAKER);
  return canMakeOne && setting('safeMode', room.name);
}

/** The ghodium that is set aside for the next safe mode, so that no reaction, nuker or sale takes it. */
export function ghodiumHeldBack(colony: Colony): number {
  if (!wantsSafeMode(colony)) return 0;
  return Math.min(SAFE_MODE_COST, amountOf(uncommittedIn(colony), RESOURCE_GHODIUM));
}

/** The usual boosts, and then any other compound whose stock the player has set. */
function boostsWanted(chosen: Resources): Want[] {
  const usual = (Object.keys(BOOSTS_WANTED) as Use[]).map((use): Want => {
    const { tiers } = USES[use];
    return { tiers, amount: chosen[tiers[2]] ?? BOOSTS_WANTED[use] };
  });
  function isOtherCompound(resource: ResourceConstant): boolean {
    if (resource === RESOURCE_GHODIUM || reagentsOf(resource).length === 0) return false;
    return usual.every(({ tiers }) => tiers[2] !== resource);
  }
  const others = listOf(chosen)
    .filter(([resource]) => isOtherCompound(resource))
    .map(([resource, amount]): Want => ({ tiers: [resource as MineralCompoundConstant], amount }));
  return [...usual, ...others];
}

function ghodiumForSafeMode(colony: Colony): number {
  if (!wantsSafeMode(colony)) return 0;
  return SAFE_MODE_COST - ghodiumHeldBack(colony);
}

function ghodiumForNuker({ room }: Colony): number {
  const [nuker] = ownStructures(room, STRUCTURE_NUKER) as (StructureNuker | undefined)[];
  if (!nuker || !setting('nuker', room.name)) return 0;
  return nuker.store.getFreeCapacity(RESOURCE_GHODIUM) ?? 0;
}

/** The compounds that the labs work towards, on top of what is held back. With no safe mode left, ghodium is first. */
export function compoundsWanted(colony: Colony): Want[] {
  const chosen = stockSetFor(colony);
  const boosts = boostsWanted(chosen);
  const forSafeMode = ghodiumForSafeMode(colony);
  const ghodium = { tiers: [RESOURCE_GHODIUM], amount: forSafeMode + (chosen.G ?? ghodiumForNuker(colony)) };
  if (forSafeMode > 0 && colony.controller.safeModeAvailable === 0) return [ghodium, ...boosts];
  return [...boosts, ghodium];
}

/** What a colony wants for itself. */
export function ownWantsOf(colony: Colony): Resources {
  const wants: Resources[] = [
    { energy: reserveOf(colony), G: ghodiumHeldBack(colony) },
    ...MINERALS.map(mineral => ({ [mineral]: MINERALS_WANTED })),
    ...compoundsWanted(colony).map(({ tiers, amount }) => ({ [tiers[tiers.length - 1]]: amount })),
  ];
  const hasPowerSpawn = ownStructures(colony.room, STRUCTURE_POWER_SPAWN).length > 0;
  if (hasPowerSpawn) wants.push({ power: POWER_WANTED, ops: OPS_WANTED });
  const usual = totalResources(wants);
  return { ...usual, ...stockSetFor(colony), G: usual.G };
}

/**
 * A colony's own wants and its factory's components. Other colonies make up what is short, and get only what is beyond.
 */
export const wantedIn = (colony: Colony): Resources => totalResources([ownWantsOf(colony), componentsFor(colony.name)]);

const carriersOf = (colony: Colony): Unit[] =>
  ['hubManager', 'labTech', 'safeModeMaker'].flatMap(role => creepsOf(colony, role));

/** The resources in the storage and the terminal. */
export const storesOf = perTickBy((colony: Colony): Resources =>
  totalResources(_.uniq([colony.store, terminalOf(colony)]).map(holder => holder?.store ?? {})),
);

/** A colony's resources in its stores, its industry and their carriers. Energy counts only in the stores. */
export const resourcesIn = perTickBy((colony: Colony): Resources => {
  const carriers = carriersOf(colony).map(({ creep }) => creep);
  const holders = [
    ...labsOf(colony),
    ...ownStructures(colony.room, STRUCTURE_FACTORY),
    ...ownStructures(colony.room, STRUCTURE_POWER_SPAWN),
    ...carriers,
  ];
  const stores = storesOf(colony);
  return {
    ...totalResources([stores, ...holders.map(({ store }) => store)]),
    energy: amountOf(stores, RESOURCE_ENERGY),
  };
});

const resourcesInEmpire = perTick((): Resources => totalResources(allColonies().map(resourcesIn)));

/** A colony's resources, less what sell orders and deliveries need. A colony under attack may use all of this. */
export const unofferedIn = (colony: Colony): Resources => without(resourcesIn(colony), offeredIn(colony.name));

/** A colony's resources, less its share of the inheritance, which but for energy goes by how much it holds. */
const unkeptIn = perTickBy((colony: Colony): Resources => {
  if (takeoverTime() === undefined) return {};
  const stock = resourcesIn(colony);
  const kept = listOf(keptInStock()).map(([resource, amount]) => {
    const inEmpire = Math.max(1, amountOf(resourcesInEmpire(), resource));
    return { [resource]: Math.ceil((amount * amountOf(stock, resource)) / inEmpire) };
  });
  return without(stock, { ...totalResources(kept), energy: keptEnergyIn(colony.name) });
});

/** What is neither inherited nor promised. */
const uncommittedIn = perTickBy((colony: Colony): Resources => without(unkeptIn(colony), offeredIn(colony.name)));

/** What may be sold, dropped or used up. */
export const usableIn = perTickBy((colony: Colony): Resources =>
  without(uncommittedIn(colony), { G: ghodiumHeldBack(colony) }),
);

/** Whether the colony may use up this amount. Only what is inherited, on sell orders or held back needs counting. */
export function mayUse(colony: Colony, resource: ResourceConstant, amount: number): boolean {
  if (takeoverTime() === undefined) return false;
  const isHeldBack = resource === RESOURCE_GHODIUM && wantsSafeMode(colony);
  const isOffered = amountOf(offeredIn(colony.name), resource) > 0;
  const isClaimed = isHeldBack || isOffered || isKept(resource);
  if (!isClaimed) return true;
  return amountOf(usableIn(colony), resource) >= amount;
}

export const spareIn = (colony: Colony): Resources =>
  limitedTo(without(unofferedIn(colony), wantedIn(colony)), usableIn(colony));

/** Energy is bulk only when the colony has this much, half a storage, on top of its reserve. */
const ENERGY_PLENTY = 500_000;

/** A colony saves this much of each resource that a factory works on or unpacks. */
const FACTORY_INPUT_SAVED = 1000;

/** What is saved for later use, on top of what is wanted. Ghodium leads to two of the boosts. */
const SAVED: Resources = totalResources([
  { power: POWER_WANTED, ops: OPS_WANTED, G: PLENTY },
  ...FACTORY_INPUTS.map(resource => ({ [resource]: FACTORY_INPUT_SAVED })),
]);

/**
 * The surplus that only takes up space, including what is `onOrder` for sale already. Of a resource whose stock the
 * player has set, no more than that is kept.
 */
export function bulkIn(colony: Colony, onOrder: Resources = {}): Resources {
  const extra = totalResources([SAVED, ...MINERALS.map(mineral => ({ [mineral]: PLENTY }))]);
  const kept = [
    ownWantsOf(colony),
    componentsFor(),
    _.omit<Resources, Resources>(extra, Object.keys(stockSetFor(colony))),
  ];
  const surplus = without(resourcesIn(colony), totalResources([...kept, { energy: ENERGY_PLENTY }]));
  const promised = totalResources([without(offeredIn(colony.name), onOrder), { G: ghodiumHeldBack(colony) }]);
  return limitedTo(surplus, without(unkeptIn(colony), promised));
}
