import { upload } from '../../../sim/deploy/upload';
import { Project } from './project';
import { serverCli, startPrivateServer } from './private-server';

const HOME = 'W7N3';

/**
 * Another bot: it spawns workers, which mine and upgrade, and a scout, which walks to a flag in the next room. Every
 * tenth tick it notes in Memory what it can see.
 */
const OTHER_BOT = {
  main: `module.exports.loop = () => {
    const spawn = Game.spawns.Spawn1;
    for (const name of ['scout', 'a', 'b', 'c'])
      if (!Game.creeps[name] && spawn.spawnCreep(name === 'scout' ? [MOVE] : [WORK, CARRY, MOVE], name) === OK) break;
    for (const creep of Object.values(Game.creeps)) {
      const source = creep.pos.findClosestByRange(FIND_SOURCES);
      if (creep.name === 'scout') { creep.moveTo(Game.flags.far); continue; }
      creep.memory.full = creep.store.energy > (creep.memory.full ? 0 : 49);
      const result = creep.memory.full ? creep.upgradeController(creep.room.controller) : creep.harvest(source);
      if (result === ERR_NOT_IN_RANGE) creep.moveTo(creep.memory.full ? creep.room.controller : source);
    }
    RawMemory.setActiveSegments([7]);
    spawn.room.visual.circle(10, 10, { radius: 2, fill: '#ff0000', opacity: 1 });
    const creeps = _.sortBy(Game.creeps, 'name').map(({ name, pos, store, ticksToLive }) => [name, pos, store.energy, ticksToLive]);
    if (Game.time % 10 === 0)
      _.set(Memory, ['seen', Game.time], JSON.stringify([creeps, spawn.room.controller.progress, RawMemory.segments[7], Game.cpu.limit]));
  };`,
};

/** The official server with fast ticks, an account that another bot plays, and a project whose entry "live" is for it. */
export async function playedAccount() {
  const server = await startPrivateServer();
  const { entry, api } = await server.newAccount();
  const cli = (line: string) => serverCli(entry.port, line);
  const project = new Project();
  const yamlOf = (password: unknown) =>
    JSON.stringify({ host: entry.hostname, port: entry.port, username: entry.email, password, branch: 'default' });
  project.write(
    '.screeps.yaml',
    `servers:\n  live: ${yamlOf(entry.password)}\n  wrong: ${yamlOf(`${entry.password}5`)}`,
  );
  project.write('other.js', OTHER_BOT.main);
  await cli('system.setTickDuration(60)');
  await upload(entry, { ...OTHER_BOT, 'picket.json': 'module.exports = {};' });
  await api.post('/api/game/create-flag', { room: 'W8N3', x: 25, y: 25, name: 'far', color: 1, secondaryColor: 1 });
  await api.post('/api/user/memory-segment', { segment: 7, data: 'Zoë' });
  await api.post('/api/game/place-spawn', { name: 'Spawn1', room: HOME, x: 34, y: 10 });
  const time = async () => (await api.get<{ time: number }>('/api/game/time')).time;
  async function stop() {
    await project.remove();
    await server.stop();
  }
  return { server, entry, api, cli, project, time, stop };
}

export type PlayedAccount = Awaited<ReturnType<typeof playedAccount>>;
