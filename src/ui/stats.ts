// Figures for Grafana, as a tree of numbers: a collector turns each path into the name of a series.
import { allColonies, type Colony, creepsOf } from '../colony/colony';
import { totalsOf } from '../colony/ledger';
import { barrierHitsOf } from '../defence/barriers/barriers';
import type { Mission, MissionType } from '../mission/mission';
import { allMissions, IDLE, incomeOf, missionById, missionId } from '../mission/registry';
import { allCounts } from '../runtime/counters';
import { writeSegment } from '../runtime/segments';
import { setting } from '../runtime/settings/settings';
import { accountState } from '../runtime/state/heap';
import { saveNow } from '../runtime/state/memory';
import { entriesOf } from '../runtime/state/tables';
import { every } from '../runtime/tick';
import { resourcesIn } from '../stock/holdings';
import { sumBy } from '../util/lists';
import { hostileCreepsIn } from '../world/hostiles';
import { hasMarket } from '../world/market';
import { energyOf } from '../world/stocks';

interface Tree {
  [name: string]: number | Tree;
}

/** A collector reads about once a minute, which is twenty ticks on a shard. */
const STATS_PERIOD = 20;

/** The ticks and their CPU since the stats were last written. */
const sinceLast = accountState(() => ({ ticks: 0, cpu: 0 }));

/** Creep counts by role. */
function creepCounts(colony: Colony, types: readonly MissionType[]): Tree {
  const countOf = (role: string): number => creepsOf(colony, role).length;
  const waiting = missionById(missionId(IDLE, colony.name))?.creeps.length ?? 0;
  return {
    ...Object.fromEntries(types.flatMap(({ roles }) => roles).map(role => [role, countOf(role)])),
    idle: waiting,
  };
}

/** A controller at RCL 8 has no progress. */
const progressOf = ({ level, progress, progressTotal }: Partial<GlobalControlLevel>): Tree => ({
  level: level || 0,
  progress: progress || 0,
  progressTotal: progressTotal || 0,
});

function statsOf(colony: Colony, types: readonly MissionType[]): Tree {
  const { controller, room, store } = colony;
  return {
    controller: progressOf(controller),
    energy: {
      available: room.energyAvailable,
      capacity: room.energyCapacityAvailable,
      stored: store ? energyOf(store) : 0,
      income: incomeOf(colony),
    },
    resources: { ...resourcesIn(colony) },
    barriers: barrierHitsOf(colony),
    ledger: totalsOf(colony),
    creeps: creepCounts(colony, types),
    enemies: hostileCreepsIn(room).length,
  };
}

function gather(types: readonly MissionType[]): Tree {
  const { time, gcl, cpu } = Game;
  const missionsOfType = (type: MissionType): Mission[] => allMissions().filter(mission => mission.type === type);
  const counts = entriesOf(allCounts());
  const stalls = counts.filter(([name]) => name.startsWith('stalled.'));
  return {
    time,
    gcl: progressOf(gcl),
    gpl: progressOf('gpl' in Game ? Game.gpl : {}),
    credits: hasMarket() ? Game.market.credits : 0,
    missions: Object.fromEntries(
      types.map(type => [type.name, { cpu: sumBy(missionsOfType(type), mission => mission.cpu) }]),
    ),
    stalled: sumBy(stalls, ([, total]) => total),
    cpu: { used: sinceLast.cpu / sinceLast.ticks, limit: cpu.limit ?? 0, bucket: cpu.bucket ?? 0 },
    memory: { used: RawMemory.get().length },
    // A dot would split the name.
    counters: Object.fromEntries(counts.map(([name, total]) => [name.replace('.', '_'), total])),
    rooms: Object.fromEntries(allColonies().map(colony => [colony.name, statsOf(colony, types)])),
  };
}

/** Call it last, so that it sees the whole tick's CPU. */
export function writeStats(types: readonly MissionType[]): void {
  const target = setting('stats');
  if (target === false) return;
  sinceLast.ticks++;
  sinceLast.cpu += Game.cpu.getUsed();
  if (!every(STATS_PERIOD)) return;
  const stats = gather(types);
  if (target === true) {
    Object.assign(Memory, { stats });
    saveNow();
  } else {
    writeSegment(target, JSON.stringify(stats));
  }
  Object.assign(sinceLast, { ticks: 0, cpu: 0 });
}
