import { expect } from 'chai';
import { openRegion } from '../../sim/shard/region';
import { Shards } from '../../sim/shards/shards';
import { stampFortresses } from '../../sim/stamp/fortress';
import { hurry } from '../../sim/stamp/staffing';
import type { Modules } from '../../sim/world/modules';
import { World } from '../../sim/world/world';
import { picketAfter, pushedWith } from '../engine/support/bot';
import { longIt } from '../engine/support/long';
import { savedWorld } from '../engine/support/saved';

const SEED = 1;
const MODULES = pushedWith({ expand: false });

async function build() {
  const { world, homes } = await openRegion(SEED, 1);
  await stampFortresses(world, [world.join('Picket', MODULES).settle(homes[0])], 5);
  return world;
}

describe('an account on joined shards', () => {
  let shards: Shards;
  afterEach(() => shards.close());

  async function open(shares: Record<string, number>, pace: number, modules: Modules = MODULES) {
    const world = await World.open({ file: await savedWorld('shard1', build), raids: false, seed: SEED });
    const player = world.join('Picket', modules, { gcl: 2 });
    const home = world.room(player.colonies[0]);
    shards = new Shards(world, player, { modules, gcl: 2, shares, pace });
    await shards.open();
    const [name, last] = [...shards.others].at(-1)!;
    const has = async (type: string) => (await last.call('find', { type })).length > 0;
    async function until(done: () => unknown, limit: number) {
      for (let tick = 0; !(await done()); tick++) {
        expect(tick, done.toString()).to.be.below(limit);
        hurry(world, home);
        await shards.step();
        if (world.time % 130 === 0) await shards.resetGlobals();
        expect(player.record.errors).to.eql([]);
      }
    }
    const command = (line: string) => player.console(`bot.${line}`);
    const said = (text: string) => player.record.log.some(line => line.text.includes(text));
    const sent = () => player.find({ type: 'creep', name: { $regex: '^(claimer|pioneer)' } });
    const wait = (ticks: number, end = world.time + ticks) => until(() => world.time >= end, ticks + 1);
    return { player, last, has, until, wait, command, said, sent, address: `${name}/${await last.call('goodRoom')}` };
  }

  longIt('waits for CPU, and then raises a spawn on a faster shard, through resets on both', async () => {
    const { address, command, until, wait, has, sent, said } = await open({ shard1: 20, shard2: 0 }, 2);

    expect(await command(`claim('${address}')`)).to.include('waits for CPU on shard2');
    await wait(250);
    expect(sent()).to.eql([]);
    expect(shards.common.shares).to.eql({ shard1: 20, shard2: 0 });
    expect(await command('cpu({ shard1: 10, shard2: 10 })')).to.include('10 on shard1, 10 on shard2, 0 on shard3');
    expect(await command('cpu({ shard1: 12, shard2: 8 })')).to.include('one change in 12 hours');

    await until(() => has('spawn'), 2500);
    await wait(20);
    expect(said(`${address} is claimed`)).to.equal(true);
    expect(await command('status()')).to.match(/shard2, 10 CPU: W\dN\d at RCL \d.*; heard 0 min ago/);
    for (const text of Object.values(shards.common.texts)) expect(text).to.have.length.below(2000);
  });

  longIt('goes by way of a third, slower shard, while its own has lost its CPU', async () => {
    const { address, command, until, has, sent } = await open({ shard1: 10, shard2: 5, shard3: 5 }, 0.5);

    await command(`claim('${address}')`);
    await until(() => sent().length > 0, 600);
    await until(() => sent().length === 0, 600);
    shards.common.shares = { shard1: 0, shard2: 10, shard3: 10 };

    await until(() => has('constructionSite'), 1400);
  });

  longIt('gives up a claim that the other shard finds no controller for', async () => {
    const { command, until, said, has } = await open({ shard1: 10, shard2: 10 }, 1);

    await command("claim('shard2/W1N0')");

    await until(() => said('The claim on shard2/W1N0 is given up: it has no controller'), 1000);
    await until(async () => !(await has('creep')), 10);
  });

  longIt('calls back a claimer that has crossed', async () => {
    const { address, command, until, has } = await open({ shard1: 10, shard2: 10 }, 1);
    await command(`claim('${address}')`);
    await until(() => has('creep'), 1000);

    expect(await command(`claim('${address}', false)`)).to.include('will not be claimed');

    await until(async () => !(await has('creep')), 10);
    expect(await has('controller')).to.equal(false);
  });

  longIt('sends pioneers again to a colony whose claim was withdrawn', async () => {
    const { address, command, until, wait, has, sent } = await open({ shard1: 10, shard2: 10 }, 1);
    await command(`claim('${address}')`);
    await until(() => has('controller'), 1200);
    await wait(2);
    expect(await command(`claim('${address}', false)`)).to.include('gets no more pioneers');
    await until(() => sent().length === 0, 600);

    expect(await command(`claim('${address}')`)).to.include('cannot stand alone');

    await until(() => sent().length > 0, 100);
  });

  longIt('takes over a claimer that has waited for the other shard to get this release', async () => {
    const { address, command, until, wait, has, last } = await open({ shard1: 10, shard2: 10 }, 1);
    await last.call('upload', picketAfter('return'));
    await command(`claim('${address}')`);
    await until(() => has('creep'), 1000);
    await wait(40);

    await last.call('upload', MODULES);

    await until(() => has('controller'), 400);
  });
});
