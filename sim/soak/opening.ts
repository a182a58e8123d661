// The world that a seed chooses, built and staffed, before anything disturbs it.
import _ from 'lodash';
import { addHistory } from '../npc/market';
import { parseSettings, settingsModuleOf, withSettings } from '../deploy/settings-module';
import { openRegion } from '../shard/region';
import { ForeignBase, randomStyle } from '../stamp/foreign-base';
import { stampFortresses } from '../stamp/fortress';
import { spreadAges, staff } from '../stamp/staffing';
import { between, pick, type Random, randomFor, shuffled } from '../util/random';
import type { Totals } from '../world/books';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import { World } from '../world/world';
import { anyResource } from './disturbances/goods';
import { type FaultKind, type Scene, usualPriceOf } from './scene';
import { SETTINGS } from './settings';

/** Large empires are played seldom, because they are slow. */
const COLONIES = [1, 1, 1, 1, 1, 1, 2, 2, 3];
/** Most features come with the last levels. */
const FIRST_LEVELS = [1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 8];
const CPU_LIMITS = [10, 20, 20, 50, 100, 300];
const STORED_ENERGY = [0, 30_000, 120_000, 250_000, 700_000];
const BARRIER_HITS = [10_000, 1_000_000, 20_000_000];
const FOREIGN_SHARE = 0.3;

/** Time to scout the rooms next door, and for the first miners to get there. */
const STAFFING_TICKS = 200;

/** Enough of each mineral for the labs to make any boost. */
const MINERAL_STOCK = 6000;

/** A saved world, and what is needed to play on from it. */
export interface Opening {
  seed: number;
  file: string;
  modules: Modules;
  /** The player's id. */
  id: string;
  cpu: number;
  homes: string[];
  rooms: string[];
  excused: FaultKind[];
  description: string;
  /** What the world earns in each period with no disturbance, once that has been played. */
  undisturbed?: Totals[];
}

interface Colony {
  home: string;
  level: number;
  isForeign: boolean;
  energy: number;
  goods: Record<string, number>;
}

function chooseGoods(random: Random): Record<string, number> {
  const goods: Record<string, number> = {};
  if (random() < 0.6) {
    for (const mineral of Object.keys(MINERAL_MIN_AMOUNT)) goods[mineral] = MINERAL_STOCK;
  }
  const others = between(0, 3, random);
  for (let count = 0; count < others; count++) {
    const resource = anyResource(random);
    goods[resource] = pick([3, 500, 9000, 60_000], random);
  }
  return goods;
}

function chooseLevel(index: number, random: Random): number {
  if (index === 0) return pick(FIRST_LEVELS, random);
  return between(1, 8, random);
}

function chooseColony(home: string, index: number, random: Random): Colony {
  const goods = chooseGoods(random);
  const level = chooseLevel(index, random);
  const isForeign = random() < FOREIGN_SHARE;
  const energy = pick(STORED_ENERGY, random);
  return { home, level, isForeign, energy, goods };
}

/** The bot finds such a base, and all that is in it, in its first tick. */
function buildForeign(world: World, player: Player, { home, level, energy, goods }: Colony, random: Random): Room {
  const room = player.claim(home);
  room.setLevel(level);
  const style = {
    ...randomStyle(pick(['bunker', 'loose'], random), random),
    stores: { storage: { ...goods, energy } },
  };
  new ForeignBase(world, room, style, random);
  return room;
}

async function build(world: World, player: Player, colonies: readonly Colony[], random: Random): Promise<void> {
  const rooms = colonies.map(colony => {
    if (colony.isForeign) return buildForeign(world, player, colony, random);
    return player.settle(colony.home, { spawnName: colony.home });
  });
  const planned = colonies.filter(({ isForeign }) => !isForeign);
  for (const { home, level, energy } of planned)
    await stampFortresses(world, [world.room(home)], level, { energy, hits: pick(BARRIER_HITS, random), ticks: 0 });
  await staff(world, rooms, STAFFING_TICKS);
  spreadAges(world, player);
  for (const { home, energy, goods } of planned)
    for (const storage of world.find({ room: home, type: 'storage' }))
      world.update(storage, { store: { ...goods, energy } });
  for (const { controller } of rooms) world.update(controller, { safeModeAvailable: between(0, 2, random) });
}

function describeColony({ home, level, isForeign }: Colony): string {
  const text = `${home} at RCL ${level}`;
  if (isForeign) return `${text}, built by another`;
  return text;
}

/** Saves the seed's world in `file`. Also returns the errors that the bot had while it was being staffed. */
export async function buildOpening(code: Modules, seed: number, file: string): Promise<Opening & { errors: string[] }> {
  const random = randomFor(seed, 'opening');
  const { world, homes, rooms } = await openRegion(seed, pick(COLONIES, random));
  const colonies = homes.map((home, index) => chooseColony(home, index, random));
  const choices = shuffled(SETTINGS, random).slice(0, between(0, 4, random));
  const settings = Object.fromEntries(choices.map(([name, value]) => [name, value]));
  const modules = withSettings(code, settings);
  const cpu = pick(CPU_LIMITS, random);
  const hasSpareGcl = random() < 0.2;
  const player = world.join('Picket', modules, { cpu, gcl: homes.length + Number(hasSpareGcl) });
  world.engine.storage.update('users', player.id, { money: pick([0, 1e9], random) });
  if (random() < 0.5)
    for (const resource of RESOURCES_ALL) addHistory(world, resource, usualPriceOf(resource), { days: 6 });
  await build(world, player, colonies, random);
  world.save(file);
  const excused = choices.flatMap(([, , ...kinds]) => kinds);
  // What a bot finds in another's base is the player's savings, which it may leave alone.
  const keepsSavings = colonies.some(({ isForeign }) => isForeign) && !settings.released;
  if (keepsSavings) excused.push('labsIdle');
  const description = `${colonies.map(describeColony).join('; ')}; ${cpu} CPU; settings ${JSON.stringify(settings)}`;
  const errors = player.record.errors.map(({ text }) => text);
  return { seed, file, modules, id: player.id, cpu, homes, rooms, excused, description, errors };
}

/** Like `buildOpening`, from the player's own world. The bot has some ticks to take it over. */
export async function openingFrom(
  saved: string,
  modules: Modules,
  seed: number,
  file: string,
): ReturnType<typeof buildOpening> {
  const world = await World.open({ file: saved, seed, raids: false });
  const player = world.takeOver(modules);
  await world.run(STAFFING_TICKS);
  world.save(file);
  const settings = parseSettings(settingsModuleOf(modules) ?? '') ?? {};
  const chosen = SETTINGS.filter(([name, value]) => _.isEqual(settings[name], value));
  const excused = chosen.flatMap(([, , ...kinds]) => kinds);
  if (!settings.released) excused.push('labsIdle');
  const rooms = world.engine.storage.find<{ _id: string }>('rooms', { status: 'normal' }).map(({ _id }) => _id);
  const errors = player.record.errors.map(({ text }) => text);
  return {
    seed,
    file,
    modules,
    id: player.id,
    cpu: player.cpuLimit,
    homes: player.colonies,
    rooms,
    excused,
    description: saved,
    errors,
  };
}

export async function sceneFrom({ seed, file, modules, id, cpu, homes, rooms, excused }: Opening): Promise<Scene> {
  const world = await World.open({ file, seed, raids: false });
  const player = world.join(id, modules, { cpu });
  return {
    world,
    player,
    homes,
    rooms,
    excused: new Set(excused),
    ordered: { nukes: 0, sent: 0 },
    cutTicks: new Set(),
  };
}
