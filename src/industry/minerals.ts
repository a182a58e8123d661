// The mineral miner stands on the container beside the mineral, and lets what it mines fall in.
import { type Colony, isStorageFull } from '../colony/colony';
import { isEvacuating } from '../colony/evacuation';
import { isWellOff, stockSetFor } from '../stock/budget';
import { range, tileOf } from '../grid/tile';
import { fitByRole, type MissionType, type Worth } from '../mission/mission';
import { PRIORITY } from '../mission/spawning/priority';
import { retire } from '../mission/registry';
import { bodyBudget } from '../mission/spawning/energy';
import { spawnLoadFor } from '../mission/spawning/staffing';
import type { Goal } from '../movement/cached-paths';
import { standBy } from '../movement/moves';
import { near, travel } from '../movement/travel';
import { largestBody } from '../rules/body';
import { amountOf } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { placeOf } from '../world/place';
import { ownStructures, structures } from '../world/structures';
import { perform } from '../world/units';
import { PLENTY, resourcesIn } from '../stock/holdings';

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

/** Minerals come at about five a tick, and are worth about as much as energy. The miner and a hauler share the work. */
const WORTH: Worth = { value: 3, creeps: 1 };

/** The room's mineral, once it has its extractor and a container for the miner to stand on. */
export function mineralSiteOf({ room }: Colony): MineralSite | undefined {
  const [extractor] = ownStructures(room, STRUCTURE_EXTRACTOR) as (StructureExtractor | undefined)[];
  if (!extractor) return undefined;
  const mineral = room.find(FIND_MINERALS).find(({ pos }) => pos.isEqualTo(extractor));
  if (!mineral) return undefined;
  const container = structures(room, STRUCTURE_CONTAINER).find(
    ({ pos }) => range(tileOf(pos), tileOf(mineral.pos)) === 1,
  );
  if (!container) return undefined;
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
  period: 100,
  rank: 'routine',
  worksOutside: true,

  plan({ colony, creeps }) {
    const site = mineralSiteOf(colony);
    const mineral = site && Game.getObjectById(site.mineralId);
    if (creeps.length > 0) return { state: site, worth: WORTH, spawnLoad: spawnLoadFor(creeps) };
    if (!mineral || objectionToMineral(colony, mineral)) return { state: site };
    const enough = Math.ceil(mineral.mineralAmount / YIELD / WORK_PER_MOVE) + 1;
    const parts = largestBody(size => ({ work: size * WORK_PER_MOVE, move: size }), bodyBudget(colony), enough);
    return {
      state: site,
      worth: WORTH,
      spawns: [{ role: 'mineralMiner', priority: PRIORITY.industry, parts, reason: 'there are minerals to mine' }],
    };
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
