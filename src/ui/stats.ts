// Figures for Grafana, as a tree of numbers: a collector turns each path into the name of a series.
import { type Colony, allColonies } from '../colony/colony';
import { incomeOf } from '../colony/economy';
import { totalsOf } from '../colony/ledger';
import { ROLES } from '../colony/roles';
import { setting } from '../runtime/settings';
import { allCounts } from '../runtime/counters';
import { every } from '../runtime/tick';
import { energyOf } from '../world/energy';
import { enemiesIn } from '../world/hostiles';

interface Tree {
  [name: string]: number | Tree;
}

/** A collector reads about once a minute, which is twenty ticks on a shard. */
const STATS_PERIOD = 20;

const sinceLast = { ticks: 0, cpu: 0 };

function statsOf(colony: Colony): Tree {
  const { controller, room, storage, teams } = colony;
  return {
    controller: {
      level: controller.level,
      progress: controller.progress || 0,
      progressTotal: controller.progressTotal || 0,
    },
    energy: {
      available: room.energyAvailable,
      capacity: room.energyCapacityAvailable,
      stored: storage ? energyOf(storage) : 0,
      income: incomeOf(colony),
    },
    ledger: totalsOf(colony),
    creeps: Object.fromEntries(ROLES.map(({ name }) => [name, teams.get(name)?.length ?? 0])),
    enemies: enemiesIn(room).length,
  };
}

function gather(): Tree {
  const { time, gcl, cpu } = Game;
  return {
    time,
    gcl: { level: gcl.level, progress: gcl.progress, progressTotal: gcl.progressTotal },
    cpu: { used: sinceLast.cpu / sinceLast.ticks, limit: cpu.limit ?? 0, bucket: cpu.bucket ?? 0 },
    memory: { used: RawMemory.get().length },
    // A dot would split the name.
    counters: Object.fromEntries(
      Object.entries(allCounts()).map(([name, total = 0]) => [name.replace('.', '_'), total]),
    ),
    rooms: Object.fromEntries(allColonies().map(colony => [colony.name, statsOf(colony)])),
  };
}

/** Call it last, so that it sees the whole tick's CPU. */
export function writeStats(): void {
  const target = setting('stats');
  if (target === false) return;
  sinceLast.ticks++;
  sinceLast.cpu += Game.cpu.getUsed();
  if (!every(STATS_PERIOD)) return;
  if (target === true) Object.assign(Memory, { stats: gather() });
  else RawMemory.segments[target] = JSON.stringify(gather());
  Object.assign(sinceLast, { ticks: 0, cpu: 0 });
}
