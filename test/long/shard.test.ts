import { expect } from 'chai';
import { hurry } from '../../sim/stamp/staffing';
import { openShard } from '../../sim/shard/shard';
import { stampFortresses } from '../../sim/stamp/fortress';
import type { Player } from '../../sim/world/player';
import { World } from '../../sim/world/world';
import { PICKET } from '../engine/support/bot';
import { HOME } from '../engine/support/colony';
import { said } from '../engine/support/war';
import { longIt } from '../engine/support/long';
import { stock } from '../engine/support/works';

/** The nearest free room with two sources that is at least so many exits away, round the keepers' rooms. */
const roomBeyond = (player: Player, home: string, rooms: string[], exits: number) =>
  player.evaluate(`_.min(${JSON.stringify(rooms)}, room => {
    const routeCallback = name => (/[456][NS]1?[456]$/.test(name) ? Infinity : 1);
    const isNear = Game.map.getRoomLinearDistance('${home}', room) <= 5;
    const route = isNear && Game.map.findRoute('${home}', room, { routeCallback });
    return route.length >= ${exits} && Game.map.getRoomStatus(room).status === 'normal' ? route.length : Infinity;
  })`) as Promise<string>;

describe('long ways', () => {
  longIt('claims W9N3 from W7N3, round the walls of the stock world', async () => {
    const world = await World.open({ raids: false });
    const player = world.join('Picket', PICKET, { cpu: 100, gcl: 2 });
    const home = player.settle(HOME);
    await player.console("bot.set('remotes', false), bot.set('expand', false)");
    await stampFortresses(world, [home], 4, { hits: 100_000 });

    expect(await player.console("bot.claim('W9N3')")).to.match(/will claim|being searched for/);
    await world.runUntil(
      () => (hurry(world, home), world.room('W9N3').controller.user === player.id || said(player, 'given up')),
      1500,
    );

    expect(player.record.log.map(({ text }) => text).filter(text => /given up/.test(text))).to.eql([]);
    expect(player.record.errors).to.eql([]);
  });

  longIt('settles a room of the shard six exits away within 5,000 ticks of a command, from RCL 6', async () => {
    const { world, home, rooms } = await openShard({ seed: 1 });
    const player = world.join('Picket', PICKET, { cpu: 60, gcl: 3 });
    await stampFortresses(world, [player.settle(home)], 6);
    const free = [...rooms].filter(room => {
      const objects = world.find({ room, type: { $in: ['source', 'controller'] } });
      return (
        objects.length === 3 &&
        objects.some(({ type, user, reservation }) => type === 'controller' && !user && !reservation)
      );
    });
    const target = await roomBeyond(player, home, free, 6);

    expect(await player.console(`bot.claim('${target}')`)).to.match(/will claim|being searched for/);
    const hasEnded = () => player.find({ room: target, type: 'spawn' }).length > 0 || said(player, 'given up');
    await world.runUntil(hasEnded, 5000);

    const lines = player.record.log.map(({ tick, text }) => `${tick} ${text}`).join('\n');
    expect(player.find({ room: target, type: 'spawn' }), lines).to.have.length(1);
    expect(player.record.errors).to.eql([]);
  });
});

describe("the shard's market", () => {
  longIt("buys a colony's spare mineral near the usual price", async () => {
    const { world, home } = await openShard({ seed: 1 });
    const player = world.join('Picket', PICKET, { cpu: 60 });
    const room = player.settle(home);
    await stampFortresses(world, [room], 6, { ticks: 50 });
    stock(world, room, 'terminal', { energy: 50_000, K: 150_000 });
    const sales = () =>
      world.engine.storage.find<{ market: { price: number } }>('users.money', { type: 'market.sell' });

    await world.runUntil(() => sales().length > 0, 400);

    expect(sales()[0].market.price).to.equal(9);
    expect(player.record.errors).to.eql([]);
  });
});
