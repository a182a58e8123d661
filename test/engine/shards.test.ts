import { expect } from 'chai';
import type { Player } from '../../sim/world/player';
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
});
