// The mineral miner stands on the container beside the mineral, and lets what it mines fall in.
import { canReach, type Colony, isStorageFull } from '../colony/colony';
import { isEvacuating } from '../colony/evacuation';
import { range, tileOf } from '../grid/tile';
import { fitByRole, type MissionType } from '../mission/mission';
import { retire } from '../mission/registry';
import { bodyBudget } from '../mission/spawning/energy';
import { PRIORITY } from '../mission/spawning/priority';
import { lasting, spawnLoadFor } from '../mission/spawning/staffing';
import type { Goal } from '../movement/cached-paths';
import { standBy } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { largestBody, type Parts } from '../rules/body';
import { carryToHaul } from '../rules/mine-account';
import { type Account, creepAccount, plus } from '../rules/prices';
import { amountOf } from '../rules/resources';
import { haulerBody } from '../rules/worker-bodies';
import { valueOfResource } from '../rules/worth';
import { setting } from '../runtime/settings/settings';
import { isWellOff, stockSetFor } from '../stock/budget';
import { PLENTY, resourcesIn } from '../stock/holdings';
import { placeOf } from '../world/place';
import { ownStructures, structures } from '../world/structures';
import { perform, type Unit } from '../world/units';

interface MineralSite {
  mineralId: Id<Mineral>;
  extractorId: Id<StructureExtractor>;
  containerId: Id<StructureContainer>;
  workTile: Goal;
}

/** Half speed on a road is enough, because a mineral miner walks only once. */
const WORK_PER_MOVE = 4;

/** What one WORK part mines in its life. */
const YIELD = (CREEP_LIFE_TIME * HARVEST_MINERAL_POWER) / (EXTRACTOR_COOLDOWN + 1);

/** A hauler's trip to the mineral and back, in ticks. */
const USUAL_TRIP = 50;

function accountOf(miner: Parts, { mineralType }: Mineral): Account {
  const rate = ((miner.work ?? 0) * YIELD) / CREEP_LIFE_TIME;
  const hauler = haulerBody(Infinity, true);
  const mining = plus(creepAccount(miner, 1 / (EXTRACTOR_COOLDOWN + 1)), {
    yields: rate * valueOfResource(mineralType),
  });
  return plus(mining, creepAccount(hauler), carryToHaul(rate, USUAL_TRIP) / (hauler.carry ?? 1));
}

/** The room's mineral, once it has its extractor and a container for the miner to stand on. */
export function mineralSiteOf(colony: Colony): MineralSite | undefined {
  const { room } = colony;
  const [extractor] = ownStructures(room, STRUCTURE_EXTRACTOR) as (StructureExtractor | undefined)[];
  if (!extractor) return undefined;
  const mineral = room.find(FIND_MINERALS).find(({ pos }) => pos.isEqualTo(extractor));
  if (!mineral) return undefined;
  const container = structures(room, STRUCTURE_CONTAINER).find(
    ({ pos }) => range(tileOf(pos), tileOf(mineral.pos)) === 1,
  );
  if (!container || !canReach(colony, tileOf(container.pos))) return undefined;
  return {
    mineralId: mineral.id,
    extractorId: extractor.id,
    containerId: container.id,
    workTile: near(placeOf(container), 0),
  };
}

/** Why the colony sends no miner. */
export function objectionToMineral(colony: Colony, { mineralAmount, mineralType }: Mineral): string | undefined {
  const enough = 2 * Math.max(PLENTY, amountOf(stockSetFor(colony), mineralType));
  if (!setting('minerals', colony.name) || !setting('hub', colony.name)) return 'the setting minerals or hub is off';
  if (isEvacuating(colony)) return 'the goods are being moved out';
  if (mineralAmount === 0) return 'the mineral is mined out until it regenerates';
  if (!isWellOff(colony)) return 'the storage is well short of its energy reserve';
  if (isStorageFull(colony)) return 'the storage is nearly full';
  if (amountOf(resourcesIn(colony), mineralType) >= enough) return `${enough} ${mineralType} is enough`;
  return undefined;
}

export const minerals: MissionType<MineralSite | undefined> = {
  name: 'minerals',
  roles: ['mineralMiner'],
  period: 50,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, creeps }) {
    const site = mineralSiteOf(colony);
    const mineral = site && Game.getObjectById(site.mineralId);
    const spawnLoad = spawnLoadFor(creeps);
    if (!mineral) return { state: site, spawnLoad };
    const [miner] = lasting(creeps, 0) as (Unit | undefined)[];
    if (miner) return { state: site, spawnLoad, account: accountOf(miner.parts, mineral) };
    if (objectionToMineral(colony, mineral)) return { state: site, spawnLoad };
    const enough = Math.ceil(mineral.mineralAmount / YIELD / WORK_PER_MOVE) + 1;
    const parts = largestBody(size => ({ work: size * WORK_PER_MOVE, move: size }), bodyBudget(colony), enough);
    const request = { role: 'mineralMiner', priority: PRIORITY.industry, parts, reason: 'there are minerals to mine' };
    return { state: site, spawnLoad, account: accountOf(parts, mineral), spawns: [request] };
  },

  runCreep(unit, site, { colony }) {
    if (!site || isEvacuating(colony)) return retire(unit);
    if (!travel(unit, site.workTile)) return;
    if (Game.getObjectById(site.extractorId)?.cooldown !== 0) return;
    const mineral = Game.getObjectById(site.mineralId);
    const container = Game.getObjectById(site.containerId);
    if (!mineral?.mineralAmount || !container) return retire(unit);
    const hasSpace = container.store.getFreeCapacity() >= unit.parts.work * HARVEST_MINERAL_POWER;
    if (hasSpace) perform(unit, 'harvest', mineral);
    else if (isStorageFull(colony)) retire(unit);
    else standBy(unit);
  },

  fit: fitByRole,
  explain(unit, site) {
    if (unit.tile === site?.workTile.tile) return 'mining the mineral';
    return 'going to mine the mineral';
  },
};
