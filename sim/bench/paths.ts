// Times the search for long paths on the shard, and compares the results with the game's own path finder.
import { printTable } from '../command-line/format';
import { openShard } from '../shard/shard';
import type { Modules } from '../world/modules';

interface Search {
  exits: number;
  ticks: number;
  cpu: number;
  worstTick: number;
  /** The path's cost in a loaded creep's fatigue, or 0 if there is no path. */
  cost: number;
  shortest: number;
}

/** One in this many of the shard's rooms is a goal, which keeps the run short. */
const ROOM_STEP = 7;
const EXITS = [5, 10, 15, 20];
/** The limits for the most CPU in one tick, and for a path's cost relative to the shortest path. */
const GOAL = { worstTick: 15, length: 1.1 };

/**
 * A script that replaces the bundle's loop and calls the bundle's own `findPath`. The game's path finder runs in a
 * separate tick.
 */
const DRIVER = `{
  const bench = (global.bench = { rooms: [], searches: [] });
  let search = { ticks: 0, cpu: 0, worstTick: 0 };
  const isExit = (steps, i) => i > 0 && steps[i].room !== steps[i - 1].room;
  const costOf = steps => _.sum(steps, ({ room, tile }, i) => {
    if (isExit(steps, i)) return 0;
    const isPlain = Game.map.getRoomTerrain(room).get(tile % 50, Math.floor(tile / 50)) === 0;
    return isPlain ? 2 : 10;
  });
  exports.loop = () => {
    loadMemory();
    const [room] = bench.rooms;
    const { pos } = Game.spawns.Spawn1;
    if (!room) return;
    if (search.cost === undefined) {
      const before = Game.cpu.getUsed();
      const steps = findPath(placeOf({ pos }), inside(room), 'laden');
      const cpu = Game.cpu.getUsed() - before;
      search = { ticks: search.ticks + 1, cpu: search.cpu + cpu, worstTick: Math.max(search.worstTick, cpu) };
      if (steps) Object.assign(search, { cost: costOf(steps), exits: steps.filter((at, i) => isExit(steps, i)).length });
      return;
    }
    const roomCallback = name => {
      if (Game.map.getRoomStatus(name).status !== 'normal') return false;
    };
    const options = { maxRooms: 64, maxOps: 1e6, plainCost: 2, swampCost: 10, heuristicWeight: 2, roomCallback };
    const { path, incomplete } = PathFinder.search(pos, { pos: new RoomPosition(25, 25, room), range: inside(room).range }, options);
    bench.searches.push({ ...search, shortest: incomplete ? 0 : costOf(path.map(step => placeOf({ pos: step }))) });
    bench.rooms.shift();
    search = { ticks: 0, cpu: 0, worstTick: 0 };
  };
}`;

/** A path's cost relative to the shortest path. It is 0 if the game found no path to compare with. */
function lengthOf({ cost, shortest }: Search): number {
  if (shortest === 0) return 0;
  if (cost === 0) return Infinity;
  return cost / shortest;
}

/** Returns whether every path of up to 20 exits was short enough, and no tick took too much CPU. */
export async function benchPaths(modules: Modules): Promise<boolean> {
  const { world, home, rooms } = await openShard({ raids: false, realClock: true });
  const player = world.join('Picket', { ...modules, main: `${modules.main as string}\n${DRIVER}` }, { cpu: 300 });
  player.settle(home);
  await player.console(`bench.rooms = ${JSON.stringify(rooms.filter((_room, i) => i % ROOM_STEP === 0))}, 0`);
  while ((await player.evaluate('bench.rooms.length')) !== 0) await world.run(20);
  const searches = (await player.evaluate('bench.searches')) as Search[];

  const most = (group: Search[], figure: (search: Search) => number): number => Math.max(0, ...group.map(figure));
  const groups = EXITS.map((top, i): [string, Search[]] => {
    const least = (EXITS[i - 1] ?? 0) + 1;
    return [`${least} to ${top}`, searches.filter(({ exits }) => exits >= least && exits <= top)];
  });
  groups.push(['No way', searches.filter(({ cost }) => cost === 0)]);
  printTable([
    ['Exits', 'Goals', 'Most ticks', 'Most CPU', 'Most in a tick', 'Compared', 'Longest, of the shortest'],
    ...groups.map(([name, group]) => [
      name,
      String(group.length),
      String(most(group, ({ ticks }) => ticks)),
      most(group, ({ cpu }) => cpu).toFixed(1),
      most(group, ({ worstTick }) => worstTick).toFixed(1),
      String(group.filter(({ shortest }) => shortest).length),
      most(group, lengthOf).toFixed(2),
    ]),
  ]);
  const judged = groups.flatMap(([, group]) => group);
  return most(judged, ({ worstTick }) => worstTick) < GOAL.worstTick && most(judged, lengthOf) <= GOAL.length;
}
