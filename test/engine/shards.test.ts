import { expect } from 'chai';
import type { Player } from '../../sim/world/player';
import { World } from '../../sim/world/world';
import { picketAfter } from './support/bot';
import { DOOR, fortAt } from './support/fort';
import { creditsOf, openMarket, setCredits } from './support/market';
import { IDLE } from './support/scripts';
import { openWorks } from './support/works';
import { longIt } from './support/long';

/** The private server has one shard, so each shard's Picket plays in turn, and reads what the other last wrote. */
function onShard(name: string, remote = '', local = '') {
  return picketAfter(`
    if (global.local === undefined) Object.assign(global, ${JSON.stringify({ local, remote })});
    Game.shard = { name: '${name}' };
    Game.cpu.shardLimits = { shard1: 10, shard2: 10, shard3: 0 };
    global.InterShardMemory = { getLocal: () => global.local, setLocal: text => void (global.local = text), getRemote: () => global.remote }`);
}

const writtenBy = async (player: Player) => (await player.evaluate('global.local')) as string;

describe('an account on two shards', () => {
  longIt("has one list of allies, whichever console it is changed in, beside another bot's data", async () => {
    const first = await fortAt(5, onShard('shard1', '', '{"old":1}'));
    await first.player.console("bot.set('allies', ['Ada', 'Eve'])");
    const [fromFirst, firstsMemory] = [await writtenBy(first.player), first.player.memory];
    expect(JSON.parse(fromFirst).old).to.equal(1);

    const second = await fortAt(5, onShard('shard2', fromFirst));
    const visitor = second.room.addCreep(['attack', 'move'], DOOR, { user: second.world.join('Ada', IDLE).id });
    await second.world.run(10);
    expect(second.world.refresh(visitor)?.hits).to.equal(200);
    await second.player.console("bot.ally('Eve', false)");
    const fromSecond = await writtenBy(second.player);

    const again = await fortAt(5, onShard('shard1', fromSecond, fromFirst));
    again.player.memory = firstsMemory;
    expect(await again.player.console("bot.get('allies')")).to.equal('allies = ["Ada"]');
    again.expectNoErrors();
  });

  longIt('joins the lists that the shards had before they could talk', async () => {
    const first = await fortAt(5);
    await first.player.console("bot.set('allies', ['Ada'])");
    first.player.upload(onShard('shard1'));
    const fromFirst = await writtenBy(first.player);

    const { player } = await fortAt(5);
    await player.console("bot.set('allies', ['Bo'])");
    player.upload(onShard('shard2', fromFirst));

    expect(await player.console("bot.get('allies')")).to.equal('allies = ["Ada","Bo"]');
  });

  longIt('spends one cap, and has one GCL', async () => {
    async function shop(name: string, remote: string) {
      const works = await openWorks();
      const { world, player } = works;
      openMarket(world, { K: 10 }, [{ type: 'sell', resourceType: 'K', price: 10 }]);
      setCredits(world, player.id, 1e6);
      player.upload(onShard(name, remote));
      await works.set({
        labs: false,
        minerals: false,
        buy: true,
        stock: { K: 9000 },
        ...(!remote && { spendingCap: 10_000 }),
      });
      await world.run(65);
      works.expectNoErrors();
      return { player, spent: 1e6 - creditsOf(world, player.id), written: await writtenBy(player) };
    }

    const first = await shop('shard1', '');
    const second = await shop('shard2', first.written);

    expect([first.spent, second.spent]).to.eql([10_000, 0]);
    expect(await second.player.console("bot.claim('W7N2')")).to.include('GCL 2 allows no more rooms');
  });

  for (const [whose, fields, news] of [
    ['is spawned on the other', { shard: 'shard1' }, {}],
    ['waits to be spawned on the other', {}, { operators: ['Theirs'] }],
    ['the player has taken on the other', {}, { taken: ['Theirs'] }],
  ] as const)
    it(`spends no power level on an operator that ${whose}`, async () => {
      const works = await openWorks();
      const { world, player } = works;
      const { storage } = world.engine;
      const theirs = { user: player.id, name: 'Theirs', className: 'operator', level: 0, powers: {}, store: {} };
      storage.insert('users.power_creeps', { ...theirs, ...fields });
      storage.update('users', player.id, { power: 1000 * 3 ** 2 });
      player.upload(onShard('shard2', JSON.stringify({ picket: { sentAt: Date.now(), ...news } })));
      await works.set({ createOperators: true });

      await world.run(65);

      expect(await player.evaluate('_.map(Game.powerCreeps, "level")')).to.eql([0, 1]);
      works.expectNoErrors();
    });

  it('says what a claim on another shard needs, and refuses bad input', async () => {
    const olderNews = JSON.stringify({ picket: { sentAt: Date.now() - 3 * 3600_000, rooms: 1 } });
    const fort = await fortAt(5);
    const { world } = fort;
    let { player } = fort;
    const command = (line: string) => player.console(`bot.${line}`);
    expect(await command("claim('shard2/W5N5')")).to.include('This server has one shard');
    expect(await command('status()')).not.to.include('Shards');
    const full = JSON.stringify({ old: 'x'.repeat(102_300) });
    player = world.join('Picket', onShard('shard1', olderNews, full), { gcl: 9 });
    await command("set('expand', false)");

    expect(await command("claim('shard9/W5N5')")).to.include('shard9');
    expect(await command("claim('shard2/W5')")).to.include('There is no room');
    expect(await command("claim('shard2/W5N5', 'no')")).to.include('false to undo');
    expect(await command(`claim('shard1/${fort.room.name}')`)).to.include('is yours already');
    expect(await command("claim('shard0/W5N5')")).to.include('waits for CPU on shard0');
    expect(await command("claim('shard3/W5N5')")).to.match(/waits for .* on shard2, and for CPU on shard3/);
    const answer = await command("claim(' Shard2/w5n5')");
    expect(answer).to.include('this release of Picket on shard2').and.include('room in the InterShardMemory of shard1');
    expect(await command('status()')).to.include('shard2, 10 CPU: rooms: 1; heard 3 hours ago');
    expect(await command('cpu({ shard3: 5 })')).to.include('they add up to 25, and the account has 20');
    expect(await command('cpu({ shard2: 0, shard3: 10 })')).to.include('the colonies on shard2 would stand still');
    expect(await command("cpu({ shard2: '5' })")).to.include('a whole number');
    expect(await writtenBy(player)).to.equal(full);
    expect(player.record.errors).to.eql([]);
  });

  it('uses next to no CPU on a shard where it has nothing', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', onShard('shard2'));
    // The private server runs no player who owns nothing. A site gives no sight.
    world.room('W7N3').addSite('road', { x: 34, y: 10 }, { user: player.id });
    await world.run(250);

    const logic = player.record.cpu.map(sample => sample.logic);
    expect(logic).to.have.length(250);
    expect(logic.filter(cpu => cpu > Math.min(...logic) + 0.02)).to.have.length.below(5);
    expect(player.record.errors).to.eql([]);
  });
});
