import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { execa } from 'execa';
import { longIt } from '../support/long';
import pWaitFor from 'p-wait-for';
import { printed } from '../support/printing';
import { scratchPath } from '../support/scratch';
import { script } from '../support/scripts';

/** Spawns one creep, which mines and upgrades. */
const WORKER = `
  Game.spawns.Spawn1.spawnCreep([WORK, CARRY, CARRY, MOVE, MOVE], 'a');
  const creep = Game.creeps.a;
  if (!creep) return;
  const source = creep.pos.findClosestByRange(FIND_SOURCES);
  creep.memory.full = creep.store.energy > (creep.memory.full ? 0 : 99);
  const result = creep.memory.full ? creep.upgradeController(creep.room.controller) : creep.harvest(source);
  if (result === ERR_NOT_IN_RANGE) creep.moveTo(creep.memory.full ? creep.room.controller : source);`;

describe('the play command', () => {
  const replay = scratchPath('play.html');
  const play = (...args: string[]) =>
    execa(process.execPath, ['sim/launch.js', 'play', '--replay', replay, ...args], {
      reject: false,
      all: true,
      detached: true,
    });

  function bot(body: string) {
    writeFileSync(scratchPath('bot.js'), script(body).main as string);
    return ['--bot', scratchPath('bot.js')];
  }

  longIt('shows progress, each level and a summary', async () => {
    const { exitCode, stdout, stderr } = await play(...bot(WORKER), '--ticks', '600', '--cpu', '25');

    expect(stderr).to.include('600/600');
    expect(stdout).to.match(/^RCL 2 at tick \d+$/m);
    expect(stdout).to.match(/^Control points +[2-9]\d\d$/m);
    expect(stdout).to.match(/^CPU +[\d.]+ of 25 a tick/m);
    expect(stdout).to.match(/^Errors +none$/m);
    expect(exitCode).to.equal(0);
  });

  longIt("ends with Picket's ledger", async () => {
    const { exitCode, stdout } = await play('--bot', 'dist', '--ticks', '100');

    expect(stdout)
      .to.match(/spawn busy for \d+%/)
      .and.match(/^ +harvested +[1-9]/m);
    expect(exitCode).to.equal(0);
  });

  longIt('benchmarks growth, and plots it', async () => {
    const plot = scratchPath('growth.svg');
    const args = ['bench', 'growth', ...bot(WORKER), '--room', 'W7N3', '--ticks', '300', '--plot', plot];

    const { stdout } = await execa(process.execPath, ['sim/launch.js', ...args]);

    expect(stdout)
      .to.match(/^Ticks +300$/m)
      .and.match(/^Control points +[1-9]\d*$/m);
    expect(readFileSync(plot, 'utf8')).to.include('<svg').and.include('W7N3, 100 CPU');
  });

  longIt('fails a long run in which a worker stands idle', async () => {
    const idler = bot(`_.values(Game.spawns)[0].spawnCreep([WORK, MOVE], 'miner-idle')`);
    const args = ['sim/launch.js', 'bench', 'endurance', ...idler, '--ticks', '600'];

    const { stdout, exitCode } = await execa(process.execPath, args, { reject: false });

    expect(stdout).to.include('miner-idle stood idle at W7N3');
    expect(exitCode).to.equal(1);
  });

  it('plays the room that is asked for, and can print the console', async () => {
    const args = ['--room', 'w2n8', '--ticks', '1', '--log'];
    const { stdout } = await play(...bot('console.log(Object.keys(Game.rooms))'), ...args);
    expect(stdout).to.include('[1] W2N8');
  });

  it('fails if the bot threw, and prints the error once', async () => {
    const { exitCode, stdout } = await play(...bot('throw new Error("boom")'), '--ticks', '5');

    expect(stdout).to.match(/^Errors +on 5 ticks$/m);
    expect(stdout.match(/Tick \d+: Error: boom/g)).to.eql(['Tick 1: Error: boom']);
    expect(exitCode).to.equal(1);
  });

  longIt('lists the scenarios, and plays one', async () => {
    expect((await play('--list')).stdout).to.match(/^siege +\d+ +A base at RCL 8/m);

    const { stdout } = await play(...bot(''), '--scenario', 'siege', '--ticks', '705');

    expect(stdout).to.include('The attack begins');
    expect(readFileSync(replay, 'utf8')).to.include('Raider comes armed');
  });

  longIt('puts a rival next door', async () => {
    const [, file] = bot('');
    const { stdout, exitCode } = await play('--bot', file, '--rival', file, '--ticks', '3');

    expect(stdout).to.match(/^Rival, in W(7N[24]|[68]N3)\nLevel/m);
    expect(exitCode).to.equal(0);
  });

  longIt('plays the shard from its home room, with a rival next door and a replay', async () => {
    const [, file] = bot('');
    const { stdout, exitCode } = await play('--scenario', 'shard', '--bot', file, '--rival', file, '--ticks', '10');

    expect(stdout)
      .to.include('ticks in W3N1')
      .and.match(/^Rival, in W(3N[24]|[24]N3)\nLevel/m);
    expect(readFileSync(replay, 'utf8')).to.include('shard in W3N1').and.include('"players":["Picket","Rival"]');
    expect(exitCode).to.equal(0);
  });

  longIt('plays the room of the shard that is asked for, east of the zero axis too', async () => {
    const [, file] = bot('');
    const args = ['--scenario', 'shard', '--room', 'E2N12', '--rival', file, '--ticks', '1'];
    const { stdout } = await play('--bot', file, ...args);

    expect(stdout)
      .to.match(/^Picket, in E2N12$/m)
      .and.match(/^Rival, in E(2N1[13]|[13]N12)$/m);
  });

  longIt('leaves no process after Ctrl-C, and a replay of the ticks so far', async () => {
    const run = play(...bot('if (Game.time % 20 === 0) console.log("under way")'), '--log', '--ticks', '100000');
    await printed(run, 'under way');

    // As a terminal does it: to the whole group.
    process.kill(-run.pid!, 'SIGINT');
    const { stdout, exitCode } = await run;

    const [, ticks] = /The replay of ([\d,]+) ticks/.exec(stdout)!;
    expect(readFileSync(replay, 'utf8')).to.include(`"lastTick":${ticks.replace(',', '')},`);
    expect(exitCode).to.equal(130);
    await pWaitFor(
      async () => (await execa('pgrep', ['-g', String(run.pid), '-r', 'RSD'], { reject: false })).stdout === '',
      { timeout: 10_000 },
    );
  });

  const refusals = [
    ['--scenario', 'seige', 'grow, fortress, siege'],
    ['--tick', '5', 'Choose from: --scenario'],
    ['--rival', 'nowhere', 'no bot at nowhere'],
    ['--replay', 'package.json/replay.html', 'cannot be written'],
    ['--ticks', '0', 'whole number above 0'],
    ['--ticks', '1.5', 'whole number above 0'],
    ['--cpu', '301', 'from 1 to 300'],
    ['--room', 'home', 'such as W7N3'],
    ['--room', 'W5N5', 'Choose from: W1N1'],
    ['--room', 'E99S99', 'Choose from: W1N1'],
    ['--bot', 'nowhere', 'no bot at nowhere'],
  ];
  for (const [flag, value, remedy] of refusals) {
    it(`refuses ${flag} ${value}`, async () => {
      const { exitCode, all } = await play(...bot(''), flag, value);

      expect(all).to.include(remedy);
      expect(all).not.to.include('\n');
      expect(exitCode).to.equal(1);
    });
  }
});
