import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { BOT_PATH } from '../support/bot';
import { grownColony } from '../support/colony';
import { longDescribe } from '../support/long';
import { scratchPath } from '../support/scratch';

longDescribe("the player's own world and settings", () => {
  const cwd = scratchPath('own');
  const write = (name: string, text: string) => writeFileSync(path.join(cwd, name), text);
  const picket = (...args: string[]) =>
    execa(process.execPath, [path.resolve('sim/launch.js'), ...args], { cwd, reject: false, all: true });
  const bot = ['--bot', path.resolve(BOT_PATH)];

  before(async () => {
    mkdirSync(cwd);
    (await grownColony()).world.save(path.join(cwd, 'own.world'));
  });
  beforeEach(() => write('picket.json', '{ "allies": ["Ada"] }'));

  it('are played by npm start, with commands at their ticks', async () => {
    const orders = ['--console', "bot.get('allies')", '--console', '5: _.size(Game.creeps) > 5', '--console', '5:1+1'];

    const { all, exitCode } = await picket('play', ...bot, '--world', 'own.world', '--ticks', '5', ...orders);

    expect(all)
      .to.include(`[1] > bot.get('allies')\nallies = ["Ada"]`)
      .and.include('\ntrue\n[5] > 1+1\n2\n')
      .and.match(/Level +RCL 3/);
    expect(exitCode).to.equal(0);
  });

  it('build a layout from a file', async () => {
    write('mine.json', '{ "buildings": { "storage": { "pos": [{ "x": 30, "y": 12 }] } } }');
    write('picket.json', '{ "rooms": { "W7N3": { "layout": "mine.json" } } }');
    const storage =
      '60: Memory.picket.plans.W7N3.plan && [Memory.picket.plans.W7N3.plan.hub].map(t => [t % 50, ~~(t / 50)])';

    const { all } = await picket('play', ...bot, '--cpu', '300', '--seed', '1', '--ticks', '60', '--console', storage);

    expect(all, 'the hub, which is beside the storage').to.match(/^(29|30|31),1[123]$/m);
  });

  it('are compared and soaked', async () => {
    write('other.js', "module.exports.loop = () => { throw new Error('with ' + require('picket.json').allies); };");
    const world = ['--world', 'own.world'];

    const compared = await picket('compare', 'other.js', ...bot, ...world, '--games', '1', '--ticks', '30');
    const soaked = await picket('soak', '--bot', 'other.js', ...world, '--seed', '3');

    expect(compared.all)
      .to.match(/Your world +1 /)
      .and.match(/A had errors.*with Ada/)
      .and.not.include('B had errors');
    expect(soaked.all).to.include('with Ada').and.include('--only none --world own.world');
  });

  it('are refused before anything is played, if they are wrong', async () => {
    write('bad.world', '{ "pulled": 1, "time": 5 }');
    const errorOf = async (...args: string[]) => (await picket('play', ...bot, ...args)).stderr;
    expect(await errorOf('--world', 'bad.world')).to.include('bad.world is not a saved world: player');
    expect(await errorOf('--world', 'own.world', '--room', 'W1N1')).to.include('no colony W1N1. Choose from: W7N3');
    expect(await errorOf('--ticks', '5', '--console', '9: 1')).to.include('for tick 9, and the game ends at 5');
    write('picket.json', '{ "alies": [] }');
    expect(await errorOf()).to.include('Nothing was played. Put these right in picket.json');
  });
});
