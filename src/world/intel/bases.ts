// What stands in other people's rooms, as an attacker needs to know it.
import * as v from 'valibot';
import type { Blocks } from '../../grid/breach';
import { type Tile, tileOf } from '../../grid/tile';
import { USES } from '../../rules/boosts';
import { isWarlike } from '../../rules/damage';
import { stackedDamage } from '../../rules/nuke';
import { type Resources, totalResources } from '../../rules/resources';
import { isObstacle } from '../../rules/structures';
import { asFlag, FLAG, MAYBE_NUMBER, NUMBER, RESOURCE_AMOUNTS, TEXT, TEXTS } from '../../runtime/state/shapes';
import { table } from '../../runtime/state/tables';
import { perTickBy } from '../../runtime/tick';
import { sumBy } from '../../util/lists';
import { TILE_LISTS } from '../ground/analysis';
import { obstaclesIn } from '../ground/obstacles';
import { bodyOfHostile, hostileCreepsIn, isKeeper, packHostile } from '../hostiles';
import { tilesUnder } from '../place';
import { energyOf } from '../stocks';
import { allStructures, isForeign, structures } from '../structures';
import { isAlly } from './diplomacy';
import { intelOf } from './intel';

/** The part of a base that is stored as it is. Its tiles are packed. */
const OUTLINE_FIELDS = {
  /** The RCL. */
  level: NUMBER,
  /** The energy in the base's stores, spawns and extensions. The towers' energy is `ammunition`. */
  energy: NUMBER,
  ammunition: NUMBER,
  /** The end of safe mode, or of a core's deployment. */
  immuneUntil: NUMBER,
  hostileBodies: TEXTS,
  /** The boosts that the owner's labs could put on defenders and repairers. */
  compounds: v.optional(RESOURCE_AMOUNTS),
  /** The owner could turn on a safe mode now. */
  hasSafeMode: FLAG,
  /** What an operator in the room multiplies the towers' effect by, and whether one can make a rampart immune. */
  towerPower: MAYBE_NUMBER,
  isFortified: FLAG,
};
const STORED_BASE = v.object({ ...OUTLINE_FIELDS, tiles: TEXT });
type Outline = Omit<v.InferOutput<typeof STORED_BASE>, 'tiles'>;

export interface Base extends Outline {
  blocks: Blocks;
  towers: Tile[];
  /** The base's spawns, or its invader core. */
  spawners: Tile[];
  /** What a stronghold leaves to be taken. */
  loot: Tile[];
}

const records = table('bases', {
  keyedBy: 'room',
  shape: STORED_BASE,
  isLive: (_base, room) => intelOf(room) !== undefined,
  outlastsRespawn: true,
  worth: 'cache',
});

const NO_BASE: Base = {
  level: 0,
  energy: 0,
  ammunition: 0,
  immuneUntil: 0,
  hostileBodies: [],
  blocks: new Map(),
  towers: [],
  spawners: [],
  loot: [],
};

/** Whether a structure is in an attacker's way, and can be broken. Novice walls have no hits. */
function isBreakable(structure: AnyStructure): boolean {
  const { structureType, hits } = structure;
  if (!hits || structureType === STRUCTURE_POWER_BANK) return false;
  if (structureType === STRUCTURE_RAMPART) return isForeign(structure);
  return isObstacle(structureType);
}

/** In a keepers' room, whoever mines the mineral has a container there, which is not the stronghold's. */
const isMinersContainer = ({ room, pos }: StructureContainer): boolean =>
  !room.controller && pos.findInRange(FIND_MINERALS, 1).length > 0;

const holdsMoreThanEnergy = ({ store }: StructureContainer | Ruin): boolean =>
  Object.entries(store).some(([resource, amount]) => resource !== RESOURCE_ENERGY && amount > 0);

/** A stronghold's containers and its ruin hold more than energy, which is what our own miners leave. */
export function lootIn(room: Room): (StructureContainer | Ruin)[] {
  const containers = structures(room, STRUCTURE_CONTAINER).filter(
    container => holdsMoreThanEnergy(container) && !isMinersContainer(container),
  );
  return [...containers, ...room.find(FIND_RUINS).filter(holdsMoreThanEnergy)];
}

const DEFENCE_BOOSTS = [USES.attack, USES.shoot, USES.build].flatMap(({ tiers }) => [...tiers]);

function compoundsIn(room: Room): Resources | undefined {
  const labs = structures(room, STRUCTURE_LAB);
  if (labs.length === 0) return undefined;
  const stores = [...labs, ...structures(room, STRUCTURE_STORAGE), ...structures(room, STRUCTURE_TERMINAL)];
  const held = DEFENCE_BOOSTS.map(compound => ({ [compound]: sumBy(stores, ({ store }) => store[compound] ?? 0) }));
  return totalResources(held);
}

/** The level of a power that is at work on one of these structures, or that an operator in the room could use. */
function powerLevelIn(power: PowerConstant, room: Room, targets: readonly Structure[]): number {
  if (!room.controller?.isPowerEnabled) return 0;
  let highest = 0;
  for (const effect of targets.flatMap(({ effects }) => effects ?? [])) {
    if (effect.effect === power && 'level' in effect) highest = Math.max(highest, effect.level);
  }
  for (const creep of hostileCreepsIn(room)) {
    if ('powers' in creep) highest = Math.max(highest, creep.powers[power]?.level ?? 0);
  }
  return highest;
}

function towerPowerIn(room: Room): number | undefined {
  const level = powerLevelIn(PWR_OPERATE_TOWER, room, structures(room, STRUCTURE_TOWER));
  if (level === 0) return undefined;
  return POWER_INFO[PWR_OPERATE_TOWER].effect[level - 1];
}

function hasSafeMode({ controller }: Room): boolean {
  if (!controller?.safeModeAvailable) return false;
  return !controller.safeModeCooldown && !controller.upgradeBlocked;
}

const ENERGY_STORES = [STRUCTURE_STORAGE, STRUCTURE_TERMINAL, STRUCTURE_SPAWN, STRUCTURE_EXTENSION];

/** The hits that an attacker has to break on each tile. */
function blocksIn(room: Room): Blocks {
  const blocks = new Map<Tile, number>();
  for (const { pos, hits } of allStructures(room).filter(isBreakable)) {
    const tile = tileOf(pos);
    blocks.set(tile, (blocks.get(tile) ?? 0) + hits);
  }
  return blocks;
}

function ammunitionIn(room: Room): number {
  const towers = structures(room, STRUCTURE_TOWER);
  // A core fills its towers for nothing.
  if (structures(room, STRUCTURE_INVADER_CORE).length > 0) return towers.length * TOWER_CAPACITY;
  return sumBy(towers, energyOf);
}

const fighterBodiesIn = (room: Room): string[] =>
  hostileCreepsIn(room)
    .filter(hostile => !isKeeper(hostile) && isWarlike(bodyOfHostile(hostile)))
    .map(packHostile);

/** What is left in a room that nobody holds does not work. */
function workingStructuresIn(room: Room): Pick<Base, 'towers' | 'spawners'> {
  const cores = structures(room, STRUCTURE_INVADER_CORE);
  if (!room.controller?.owner && cores.length === 0) return { towers: [], spawners: [] };
  return {
    towers: tilesUnder(structures(room, STRUCTURE_TOWER)),
    spawners: tilesUnder([...structures(room, STRUCTURE_SPAWN), ...cores]),
  };
}

function readBase(room: Room): Base {
  const deployments = structures(room, STRUCTURE_INVADER_CORE).map(core => core.ticksToDeploy ?? 0);
  return {
    level: room.controller?.level ?? 0,
    energy: sumBy(ENERGY_STORES, type => sumBy(structures(room, type), energyOf)),
    ammunition: ammunitionIn(room),
    immuneUntil: Game.time + Math.max(room.controller?.safeMode ?? 0, ...deployments),
    hostileBodies: fighterBodiesIn(room),
    compounds: compoundsIn(room),
    hasSafeMode: asFlag(hasSafeMode(room)),
    towerPower: towerPowerIn(room),
    isFortified: asFlag(powerLevelIn(PWR_FORTIFY, room, structures(room, STRUCTURE_RAMPART)) > 0),
    blocks: blocksIn(room),
    ...workingStructuresIn(room),
    loot: tilesUnder(lootIn(room)),
  };
}

function lastSeenBase(name: string): Base {
  const record = records()[name];
  if (!record) return NO_BASE;
  const [tiles, hits, towers, spawners, loot] = TILE_LISTS.decode(record.tiles);
  return { ...record, blocks: new Map(tiles.map((tile, i) => [tile, hits[i]])), towers, spawners, loot };
}

function isOursOrAllied({ controller }: Room): boolean {
  if (controller?.my) return true;
  return isAlly(controller?.owner?.username ?? '');
}

/** A room's base, from sight or else as last seen. For a room of ours or an ally's, only the hostiles are filled in. */
export const baseIn = perTickBy((name: string): Base => {
  const room = Game.rooms[name] as Room | undefined;
  if (!room) return lastSeenBase(name);
  if (isOursOrAllied(room)) return { ...NO_BASE, hostileBodies: fighterBodiesIn(room) };
  return readBase(room);
});

/** The base as these nukes will leave it: with no creep alive, and no safe mode until a squad has had time to get in. */
export function afterNukes(base: Base, landings: readonly Tile[]): Base {
  const left = [...base.blocks].map(([tile, hits]): [Tile, number] => [tile, hits - stackedDamage(landings, tile)]);
  const blocks = new Map(left.filter(([, hits]) => hits > 0));
  const towers = base.towers.filter(tile => blocks.has(tile));
  const spawners = base.spawners.filter(tile => blocks.has(tile));
  return { ...base, blocks, towers, spawners, hostileBodies: [], immuneUntil: 0, hasSafeMode: undefined };
}

/** Stores a room's base as it is now, if the room is in sight. */
export function recordBase(name: string): void {
  if (!Game.rooms[name] || Game.rooms[name].controller?.my) return;
  const { blocks, towers, spawners, loot, ...outline } = baseIn(name);
  const tiles = TILE_LISTS.encode([[...blocks.keys()], [...blocks.values()], towers, spawners, loot]);
  if (blocks.size + loot.length + outline.hostileBodies.length === 0) delete records()[name];
  else records()[name] = { ...outline, tiles };
  // Paths through the room are found from its obstacles, so those are recorded too.
  if (blocks.size > 0) obstaclesIn(name);
}

/** Call it after `observe`: it records the rooms whose intel was read in this tick. */
export function recordBases(): void {
  for (const name in Game.rooms) if (intelOf(name)?.seen === Game.time) recordBase(name);
}
