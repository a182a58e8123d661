import { printTable } from '../command-line/format';
import { raiseFortresses } from '../world/fortress';
import type { Modules } from '../world/modules';
import { World } from '../world/world';
import { reportErrors } from './errors';

/** Ticks to build a colony, to let it adjust to each change of Memory, and to measure. */
const TICKS = { building: 600, settling: 20, measured: 200 };

/** About 1.1 MB of small objects, as a bot's intel on rooms is. */
const FOREIGN = {
  rooms: Object.fromEntries(
    Array.from({ length: 9000 }, (_, i) => [
      `room${i}`,
      {
        seen: i,
        owner: `player${i}`,
        sources: [
          { x: 10, y: 20 },
          { x: 30, y: 40 },
        ],
        path: '1234567812345678123456781234',
      },
    ]),
  ),
};

/** Plays one colony without another bot's Memory, with it, and without it again. Returns whether no tick had an error. */
export async function benchForeignMemory(modules: Modules): Promise<boolean> {
  const world = await World.open({ raids: false, realClock: true });
  const player = world.join('Picket', modules, { cpu: 100 });
  await raiseFortresses(world, [player.settle('W7N3')], 4, TICKS.building, 1_000_000);
  const rows = [['Memory, KB', 'Logic a tick']];
  for (const foreign of [{}, FOREIGN, {}]) {
    player.memory = { ...foreign, picket: (player.memory as { picket?: unknown }).picket };
    await world.run(TICKS.settling + TICKS.measured);
    const logic = player.record.cpu.slice(-TICKS.measured).reduce((sum, sample) => sum + sample.logic, 0);
    rows.push([(player.rawMemory.length / 1000).toFixed(0), (logic / TICKS.measured).toFixed(2)]);
  }
  printTable(rows);
  return reportErrors(player.record) === 0;
}
