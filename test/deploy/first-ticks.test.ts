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

/** A bot that notes each tick. It asks for the room's status itself, because Picket would hide a throw. */
const watched = (preamble: string) => `
  ${preamble}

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
    const tick = { time: Game.time, allies: allies(), status, printed };
    const notes = Memory as unknown as { ticks?: object[] };
    (notes.ticks ??= []).push({ ...tick, spawning: Boolean(Game.spawns.Spawn1.spawning) });
  }`;

const PICKET = `
  import { loop as play } from './picket';
  import { setting } from './runtime/settings/settings';
  const allies = (): readonly string[] => setting('allies');`;

/** It costs no CPU, so that a tick can be lost only by the server, however busy the machine is. */
const IDLE_BOT = `
  const play = (): void => undefined;
  const allies = (): string[] => [];`;

function useServer() {
  let port: number;
  const server = {
    project: undefined as unknown as Project,
    serving: undefined as unknown as ReturnType<Project['picket']>,
    async serve() {
      server.serving = server.project.picket('serve', '--port', String(port));
      const building = await server.serving.prints('Starting the server');
      return building + (await server.serving.prints('The server is ready'));
    },
    async ticks(count: number) {
      return (await memoryWhen<{ ticks: Tick[] }>(port, memory => memory.ticks?.length >= count)).ticks;
    },
  };
  before(async function () {
    // The first run installs the server.
    this.timeout(600_000);
    await ensureServer();
    server.project = new Project();
    port = (await freePorts()).game;
  });
  after(() => server.project.remove());
  return server;
}

longDescribe("Picket's first ticks on a fresh server", function () {
  this.timeout(300_000);
  const server = useServer();
  let ticks: Tick[];

  before(async () => {
    const { project } = server;
    project.copyRealBot();
    renameSync(project.path('src/main.ts'), project.path('src/picket.ts'));
    project.write('src/main.ts', watched(PICKET));
    project.write('picket.json', '{ "allies": [" Ada "] }');
    expect(await server.serve()).to.include('go with the code: allies ["Ada"]');
    ticks = await server.ticks(5);
  });

  it('have the status of rooms', () => expect([...new Set(ticks.map(({ status }) => status))]).to.eql(['normal']));

  it('start a creep, with no error', () => {
    expect(ticks.flatMap(({ printed }) => printed).filter(line => line.includes('Error'))).to.eql([]);
    // A new account's bucket is empty, so on a busy machine the cold first tick may have no CPU left to spawn.
    expect(ticks.slice(0, 5).map(({ spawning }) => spawning)).to.include(true);
  });

  it('have the allies of picket.json', () => expect(ticks[0].allies).to.eql(['Ada']));
});

longDescribe('a server that is started again', function () {
  this.timeout(300_000);
  const server = useServer();

  it('has the status of rooms at once, and runs the bot in every tick', async () => {
    server.project.write('src/main.ts', watched(IDLE_BOT));
    await server.serve();
    const before = await server.ticks(2);
    await server.serving.stop();
    await server.serve();
    const all = await server.ticks((await server.ticks(before.length)).length + 2);
    expect([...new Set(all.map(({ status }) => status))]).to.eql(['normal']);
    expect(all.filter(({ time }, i) => i > 0 && time > all[i - 1].time + 1)).to.eql([]);
  });
});
