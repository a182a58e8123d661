// What stands in other people's rooms, as an attacker needs to know it.
import * as v from 'valibot';
import type { Blocks } from '../../grid/breach';
import { type Tile, tileOf } from '../../grid/tile';
import { USES } from '../../rules/boosts';
import { isWarlike } from '../../rules/damage';
import { stackedDamage } from '../../rules/nuke';
import { type Resources, totalResources } from '../../rules/resources';
import { isObstacle } from '../../rules/structures';
import { FLAG, MAYBE_NUMBER, NUMBER, RESOURCE_AMOUNTS, TEXT, TEXTS } from '../../runtime/state/shapes';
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
const isBreakable = (structure: AnyStructure): boolean =>
  structure.hits > 0 &&
  structure.structureType !== STRUCTURE_POWER_BANK &&
  (structure.structureType === STRUCTURE_RAMPART ? isForeign(structure) : isObstacle(structure.structureType));

/** In a keepers' room, whoever mines the mineral has a container there, which is not the stronghold's. */
const isMinersContainer = ({ room, pos }: StructureContainer): boolean =>
  !room.controller && pos.findInRange(FIND_MINERALS, 1).length > 0;

/** A stronghold's containers and its ruin hold more than energy, which is what our own miners leave. */
export const lootIn = (room: Room): (StructureContainer | Ruin)[] =>
  [...structures(room, STRUCTURE_CONTAINER), ...room.find(FIND_RUINS)].filter(
    holder =>
      Object.entries(holder.store).some(([resource, amount]) => resource !== RESOURCE_ENERGY && amount > 0) &&
      !('structureType' in holder && isMinersContainer(holder)),
  );

const DEFENCE_BOOSTS = [USES.attack, USES.shoot, USES.build].flatMap(({ tiers }) => [...tiers]);

function compoundsIn(room: Room): Resources | undefined {
  const labs = structures(room, STRUCTURE_LAB);
  const stores = [...labs, ...structures(room, STRUCTURE_STORAGE), ...structures(room, STRUCTURE_TERMINAL)];
  const held = DEFENCE_BOOSTS.map(compound => ({ [compound]: sumBy(stores, ({ store }) => store[compound] ?? 0) }));
  return labs.length > 0 ? totalResources(held) : undefined;
}

/** The level of a power that is at work on one of these structures, or that an operator in the room could use. */
function powerLevelIn(power: PowerConstant, room: Room, targets: readonly Structure[]): number {
  if (!room.controller?.isPowerEnabled) return 0;
  const atWork = targets.flatMap(({ effects }) => (effects ?? []).filter(({ effect }) => effect === power));
  const ready = hostileCreepsIn(room).map(creep => ('powers' in creep ? creep.powers[power] : undefined));
  return Math.max(0, ...[...atWork, ...ready].map(each => (each && 'level' in each ? each.level : 0)));
}

function hasSafeMode({ controller }: Room): boolean {
  return !!controller?.safeModeAvailable && !controller.safeModeCooldown && !controller.upgradeBlocked;
}

const ENERGY_STORES = [STRUCTURE_STORAGE, STRUCTURE_TERMINAL, STRUCTURE_SPAWN, STRUCTURE_EXTENSION];

function readBase(room: Room): Base {
  const blocks = new Map<Tile, number>();
  for (const { pos, hits } of allStructures(room).filter(isBreakable))
    blocks.set(tileOf(pos), (blocks.get(tileOf(pos)) ?? 0) + hits);
  const cores = structures(room, STRUCTURE_INVADER_CORE);
  const towers = structures(room, STRUCTURE_TOWER);
  const towerPowerLevel = powerLevelIn(PWR_OPERATE_TOWER, room, towers);
  // What is left in a room that nobody holds does not work.
  const isLive = !!room.controller?.owner || cores.length > 0;
  return {
    level: room.controller?.level ?? 0,
    energy: sumBy(ENERGY_STORES, type => sumBy(structures(room, type), energyOf)),
    // A core fills its towers for nothing.
    ammunition: cores.length > 0 ? towers.length * TOWER_CAPACITY : sumBy(towers, energyOf),
    immuneUntil: Game.time + Math.max(room.controller?.safeMode ?? 0, ...cores.map(core => core.ticksToDeploy ?? 0)),
    hostileBodies: hostileCreepsIn(room)
      .filter(hostile => !isKeeper(hostile) && isWarlike(bodyOfHostile(hostile)))
      .map(packHostile),
    compounds: compoundsIn(room),
    hasSafeMode: hasSafeMode(room) || undefined,
    towerPower: towerPowerLevel > 0 ? POWER_INFO[PWR_OPERATE_TOWER].effect[towerPowerLevel - 1] : undefined,
    isFortified: powerLevelIn(PWR_FORTIFY, room, structures(room, STRUCTURE_RAMPART)) > 0 || undefined,
    blocks,
    towers: isLive ? tilesUnder(towers) : [],
    spawners: isLive ? tilesUnder([...structures(room, STRUCTURE_SPAWN), ...cores]) : [],
    loot: tilesUnder(lootIn(room)),
  };
}

/** A room's base, from sight or else as last seen. For a room of ours or an ally's, only the hostiles are filled in. */
export const baseIn = perTickBy((name: string): Base => {
  const room = Game.rooms[name] as Room | undefined;
  const isOursOrAllied = room?.controller?.my || isAlly(room?.controller?.owner?.username ?? '');
  if (room) return isOursOrAllied ? { ...NO_BASE, hostileBodies: readBase(room).hostileBodies } : readBase(room);
  const record = records()[name];
  if (!record) return NO_BASE;
  const [tiles, hits, towers, spawners, loot] = TILE_LISTS.decode(record.tiles);
  return { ...record, blocks: new Map(tiles.map((tile, i) => [tile, hits[i]])), towers, spawners, loot };
});

/** The base as these nukes will leave it: with no creep alive, and no safe mode until a squad has had time to get in. */
export function afterNukes(base: Base, landings: readonly Tile[]): Base {
  const left = [...base.blocks].map(([tile, hits]): [Tile, number] => [tile, hits - stackedDamage(landings, tile)]);
  const blocks = new Map(left.filter(([, hits]) => hits > 0));
  const [towers, spawners] = [base.towers, base.spawners].map(tiles => tiles.filter(tile => blocks.has(tile)));
  return { ...base, blocks, towers, spawners, hostileBodies: [], immuneUntil: 0, hasSafeMode: undefined };
}

/** Keeps what is there now, if the room is in sight. */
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
