import { renameSync } from 'node:fs';
import { expect } from 'chai';
import { ensureServer } from '../../sim/server/install';
import { longDescribe } from '../engine/support/long';
import { memoryWhen } from './support/memory';
import { freePorts } from './support/ports';
import { Project } from './support/project';

interface Tick {
  time: number;
  allies: string[];
  status: string;
  spawning: boolean;
  printed: string[];
}

/** Picket, with a note of each tick. It asks for the room's status itself, because the bot would hide a throw. */
const WATCHED_BOT = `
  import { loop as play } from './picket';
  import { setting } from './runtime/settings';

  export function loop(): void {
    const { console } = globalThis as unknown as { console: { log(line: string): void } };
    const printed: string[] = [];
    Object.assign(globalThis, { console: { log: (line: string) => printed.push(line) } });
    play();
    Object.assign(globalThis, { console });
    let status: string;
    try {
      status = Game.map.getRoomStatus('W7N3').status;
    } catch (error) {
      status = String(error);
    }
    const tick = { time: Game.time, allies: setting('allies'), status, printed };
    const notes = Memory as unknown as { ticks?: object[] };
    (notes.ticks ??= []).push({ ...tick, spawning: Boolean(Game.spawns.Spawn1.spawning) });
  }`;

longDescribe("Picket's first ticks on a fresh server", function () {
  // The first run installs the server.
  this.timeout(600_000);
  let project: Project;
  let ticks: Tick[];
  let port: number;
  let serving: ReturnType<Project['picket']>;

  function serve() {
    serving = project.picket('serve', '--port', String(port));
    return serving.prints('The server is ready');
  }
  const atLeast = async (count: number) =>
    (await memoryWhen<{ ticks: Tick[] }>(port, memory => memory.ticks?.length >= count)).ticks;

  before(async () => {
    await ensureServer();
    project = new Project();
    project.copyRealBot();
    renameSync(project.path('src/main.ts'), project.path('src/picket.ts'));
    project.write('src/main.ts', WATCHED_BOT);
    project.write('picket.json', '{ "allies": [" Ada "] }');
    port = (await freePorts()).game;
    expect(await serve()).to.include('go with the code: allies ["Ada"]');
    ticks = await atLeast(5);
  });
  after(() => project.remove());

  it('have the status of rooms', () => expect([...new Set(ticks.map(({ status }) => status))]).to.eql(['normal']));

  it('start a creep, with no error', () => {
    expect(ticks.flatMap(({ printed }) => printed).filter(line => line.includes('Error'))).to.eql([]);
    // A new account's bucket is empty, so on a busy machine the cold first tick may have no CPU left to spawn.
    expect(ticks.slice(0, 5).map(({ spawning }) => spawning)).to.include(true);
  });

  it('have the allies of picket.json', () => expect(ticks[0].allies).to.eql(['Ada']));

  it('go on after a restart, with no tick lost', async () => {
    await serving.stop();
    await serve();
    const all = await atLeast((await atLeast(1)).length + 2);
    expect([...new Set(all.map(({ status }) => status))]).to.eql(['normal']);
    expect(all.filter(({ time }, i) => i > 0 && time > all[i - 1].time + 1)).to.eql([]);
  });
});
