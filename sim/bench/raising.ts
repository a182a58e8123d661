// How soon a claimed room reaches RCL 4, with a grown parent three exits away.
import { printTable } from '../command-line/format';
import { withSettings } from '../deploy/settings-module';
import { stampFortresses } from '../stamp/fortress';
import { spreadAges } from '../stamp/staffing';
import type { Modules } from '../world/modules';
import { World } from '../world/world';
import { reportErrors } from './errors';

const ROOMS = { parent: 'W7N3', child: 'W4N3' };

/** The parent has energy to spare, and a wall that needs none. */
const PARENT = { energy: 300_000, hits: 5_000_000, ticks: 200 };

/** A claimer is spawned and walks there well within this time. */
const CLAIMING_TICKS = 1500;

/** The ticks from the claim within which RCL 4 should come, and after which the run is given up. */
const TICKS = { goal: 6000, most: 12_000 };

/** Returns whether the goal was met. */
export async function benchRaising(modules: Modules): Promise<boolean> {
  const world = await World.open({ raids: false });
  const code = withSettings(modules as Record<string, string>, { expand: false });
  const player = world.join('Picket', code, { cpu: 100, gcl: 2 });
  await stampFortresses(world, [player.settle(ROOMS.parent)], 8, PARENT);
  spreadAges(world, player);
  const child = world.room(ROOMS.child);
  player.type(`bot.claim('${child.name}')`);
  await world.runUntil(() => child.level > 0, CLAIMING_TICKS);

  const claimedAt = world.time;
  const ticks: number[] = [];
  for (const level of [2, 3, 4]) {
    await world.runUntil(() => child.level >= level, claimedAt + TICKS.most - world.time);
    ticks.push(world.time - claimedAt);
  }
  const errors = reportErrors(player.record);
  printTable([
    ['Room', 'RCL 2', 'RCL 3', 'RCL 4', 'Errors'],
    [child.name, ...ticks.map(String), String(errors)],
  ]);
  return errors === 0 && world.time - claimedAt <= TICKS.goal;
}
