// Plays matches from saved bases, so that each base is built only once.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { checkRoom } from '../world/free-rooms';
import type { Modules } from '../world/modules';
import { World } from '../world/world';
import { buildBase } from './base';
import type { Match, Verdict } from './match';

/** Enough CPU that the limit does not decide the outcome. */
const CPU = 100;

/** Ticks in which the bot recovers from the global reset that comes with a saved world. */
const SETTLING_TICKS = 20;

export interface Result extends Verdict {
  errors: string[];
  log: string[];
}

/** `folder` keeps the bases. One that is there already is used as it is. By default the bot lays a base out itself. */
export async function playMatch(
  modules: Modules,
  match: Match,
  name: string,
  folder: string,
  build = buildBase,
): Promise<Result> {
  const file = path.join(folder, `${name}-${match.rcl}.world`);
  if (!existsSync(file)) {
    const world = await World.open({ raids: false });
    checkRoom(world, name);
    await build(world, world.join('Picket', modules, { cpu: CPU }).settle(name), match.rcl);
    world.save(file);
  }
  const world = await World.open({ file, raids: false });
  const player = world.join('Picket', modules, { cpu: CPU, gcl: match.gcl });
  await world.run(SETTLING_TICKS);
  const verdict = await match.play({ world, player, room: world.room(name), say: () => {} });
  return {
    ...verdict,
    errors: player.record.errors.map(({ text }) => text),
    log: player.record.log.map(({ text }) => text),
  };
}
