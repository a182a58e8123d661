// A world like the official shard, made afresh from a seed each time that it is opened.
import { runBackendJob } from '../backend/jobs';
import { replaceMap } from '../engine/map';
import { coordinatesOf } from '../geometry/world-map';
import { between, randomFor } from '../util/random';
import type { Player } from '../world/player';
import { World, type WorldOptions } from '../world/world';
import { caravanJob } from './caravans';
import { outlineRooms } from './exits';
import { chooseHome, chooseRivalRooms } from './homes';
import { CLOSED, isHighway, kindOf, NOVICE, ROOMS } from './layout';
import { openMarket } from './market';
import { noviceWalls } from './novice';
import { addPortals } from './portals';
import { addRival, RIVAL_LEVELS } from './rivals';
import { type GeneratedRoom, generateRoom, type Placed } from './rooms';

/** How long the novice zone lasts. The engine times it by the wall clock, and 20 days is longer than any run. */
const NOVICE_MS = 20 * 24 * 3600 * 1000;
/** The backend gives a new stronghold this long to deploy. */
const DEPLOY_TICKS = 5000;
/** The time when play begins, by which the first strongholds have deployed. */
const START = 1 + DEPLOY_TICKS;
/** Jobs that run once before play, so that the shard does not begin empty. */
const OPENING_JOBS = ['genPowerBanks', 'genDeposits', 'recreateNpcOrders', 'roomsForceUpdate'] as const;
/** One deposit type for each quarter of the map, as on the official shard. */
const DEPOSIT_TYPES = ['silicon', 'metal', 'biomass', 'mist'];

export interface Shard {
  world: World;
  /** A free room with two sources, open ground, and rooms to mine next door. */
  home: string;
  rooms: string[];
  novice: string[];
  closed: string[];
  /** Rooms in two parts, with no path between them inside the room. */
  split: string[];
  /** Where the portals of each centre room lead. */
  portals: Record<string, string>;
  rivals: { player: Player; room: string; level: number }[];
}

/** Opens the shard, which ends the world that this process had open. The same seed gives the same shard. */
export async function openShard({
  seed = 1,
  raids = true,
  realClock,
}: Omit<WorldOptions, 'file'> = {}): Promise<Shard> {
  const world = await World.open({ raids, seed, realClock });
  const outlines = [...outlineRooms(seed)];
  const rooms = outlines.map(([name, outline]) => generateRoom(name, outline, seed, world.engine.constants));
  const open = rooms.filter(({ name }) => !CLOSED.has(name));
  const portals = addPortals(open, randomFor(seed, 'portals'));
  install(world, rooms, seed);
  if (raids) await runBackendJob(world, 'genStrongholds');
  world.skip(START - world.time);
  if (raids) {
    for (const job of OPENING_JOBS) await runBackendJob(world, job);
    const [crossing] = world.find({ type: 'terminal' });
    world.jobs.push(caravanJob(world), openMarket(world, crossing.room));
  }

  const split = outlines.filter(([, outline]) => outline.split).map(([name]) => name);
  const whole = open.filter(({ name }) => !split.includes(name));
  const home = chooseHome(whole);
  const levels = Object.entries(RIVAL_LEVELS);
  const rivals = chooseRivalRooms(whole, home, levels.length, randomFor(seed, 'rivals')).map((room, index) => {
    const [id, level] = levels[index];
    return { player: addRival(world, id, room, level), room, level };
  });
  return { world, home, rooms: [...ROOMS], novice: [...NOVICE], closed: [...CLOSED], split, portals, rivals };
}

function install({ engine }: World, rooms: readonly GeneratedRoom[], seed: number): void {
  const { POWER_BANK_DECAY, POWER_BANK_RESPAWN_TIME } = engine.constants;
  const noviceUntil = Date.now() + NOVICE_MS;
  const random = randomFor(seed, 'banks');
  const highwayFields = (name: string): object => {
    const { x, y } = coordinatesOf(name);
    // Each room starts at a random point of its power bank cycle, so there are as many banks at the start as later.
    const wait = between(-POWER_BANK_DECAY, POWER_BANK_RESPAWN_TIME - POWER_BANK_DECAY, random);
    const depositType = DEPOSIT_TYPES[Number(x >= 0) + 2 * Number(y >= 0)];
    return { bus: true, depositType, powerBankTime: START + Math.max(0, wait) };
  };
  const fieldsOf = (name: string): Record<string, unknown> => {
    const fields: Record<string, unknown> = { sourceKeepers: kindOf(name) === 'keeper' };
    if (isHighway(name)) Object.assign(fields, highwayFields(name));
    if (NOVICE.has(name)) fields.novice = noviceUntil;
    return fields;
  };
  const objectsOf = (room: GeneratedRoom): Placed[] => {
    if (CLOSED.has(room.name)) return [];
    return [...room.objects, ...noviceWalls(room, noviceUntil)];
  };
  replaceMap(
    engine,
    rooms.map(room => ({
      ...room,
      objects: objectsOf(room),
      isClosed: CLOSED.has(room.name),
      fields: fieldsOf(room.name),
    })),
  );
}
