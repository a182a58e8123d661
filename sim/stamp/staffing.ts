// Gives a stamped base the creeps that the bot wants there, in a fraction of the time that spawning takes.
import _ from 'lodash';
import { fillSpawnsAndTowers } from '../world/fortress';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import type { World } from '../world/world';

/** Ticks between two rounds of finishing sites. The bot places a few at a time. */
const FINISHING_PERIOD = 5;

/** Steps of this size, modulo 1, spread any number of points evenly. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** The oldest creep keeps this share of its life, so that its replacement can be in time. */
const LEAST_LIFE = 0.15;

/** Free energy, and no wait for a creep that is being spawned. */
export function hurry(world: World, room: Room): void {
  fillSpawnsAndTowers(world, room);
  for (const spawn of room.find({ type: 'spawn' }))
    if (spawn.spawning) world.update(spawn, { spawning: { ...spawn.spawning, spawnTime: world.time } });
}

/** Call it after each tick. Finishes the sites of the rooms' owners for free, in remotes too. */
export function finishAllSites(world: World, rooms: readonly Room[]): void {
  if (world.time % FINISHING_PERIOD > 0) return;
  const owners = rooms.map(({ controller }) => controller.user);
  const sites = world.find({ type: 'constructionSite', user: { $in: owners } });
  for (const name of new Set(sites.map(({ room }) => room))) world.room(name).finishSites();
}

/** Plays with the rooms' spawns hurried, and all sites finished. */
export async function staff(world: World, rooms: readonly Room[], ticks: number): Promise<void> {
  for (let tick = 0; tick < ticks; tick++) {
    for (const room of rooms) hurry(world, room);
    await world.step();
    finishAllSites(world, rooms);
  }
}

/** Creeps that were hurried out would all die together. This gives them ages as in a colony that has run for long. */
export function spreadAges(world: World, player: Player): void {
  const creeps = player.find({ type: 'creep', spawning: false });
  const kinds = _.groupBy(creeps, ({ body }) => _.uniq((body as { type: string }[]).map(({ type }) => type)).sort());
  for (const kind of Object.values(kinds)) {
    for (const [index, creep] of kind.entries()) {
      if (!creep.ageTime) continue;
      const spread = ((index + 1) * GOLDEN_STEP) % 1;
      const share = 1 - spread * (1 - LEAST_LIFE);
      const ticksToLive = Number(creep.ageTime) - world.time;
      world.update(creep, { ageTime: world.time + Math.ceil(ticksToLive * share) });
    }
  }
}
