import { expect } from 'chai';
import { printTicks } from '../engine/support/figures';
import { frontierAt, spot } from '../engine/support/frontier';
import { sentAbroadBy } from '../engine/support/war';
import { heldIn } from '../engine/support/works';
import { longIt } from '../engine/support/long';

const ROCK = { x: 30, y: 20 };

async function highway() {
  const frontier = await frontierAt(8, [], [spot(ROCK.x, ROCK.y, '#')]);
  await frontier.player.console("bot.set('nuker', false)");
  frontier.updateAll(['storage'], { store: { energy: 600_000 } });
  return frontier;
}

const bank = (power: number, decayTime: number) => ({
  type: 'powerBank',
  store: { power },
  hits: 2_000_000,
  hitsMax: 2_000_000,
  decayTime,
});

describe('highways', () => {
  longIt('breaks a power bank, brings the power home, and processes it', async () => {
    const { world, player, far } = await highway();
    far.add(ROCK, bank(2000, world.time + 5000));
    const processed = () => player.record.counters.powerProcessed ?? 0;

    printTicks(
      'A power bank is broken, and 1,900 of its 2,000 power are processed',
      await world.runUntil(() => processed() >= 1900, 6000),
    );

    expect(player.record.errors).to.eql([]);
  });

  longIt('leaves a bank that would decay first', async () => {
    const { world, player, far } = await highway();
    far.add(ROCK, bank(5000, world.time + 1500));

    await world.run(500);

    expect(Object.keys((player.memory as { picket: { banks: object } }).picket.banks)).to.have.length(1);
    expect(sentAbroadBy(player).filter(({ body }) => (body as unknown[]).length > 1)).to.eql([]);
  });

  longIt('mines a deposit until its cooldown no longer pays', async () => {
    const { world, player, far, room } = await highway();
    const deposit = far.add(ROCK, {
      type: 'deposit',
      depositType: 'silicon',
      harvested: 0,
      decayTime: world.time + 50_000,
    });
    const prospectors = () => sentAbroadBy(player).filter(({ body }) => (body as unknown[]).length === 50);

    await world.runUntil(() => heldIn(room, 'silicon') >= 900, 1500);
    world.update(deposit, { harvested: 20_000 });
    await world.runUntil(() => prospectors().length === 0, 1500);
    await world.run(300);

    expect(prospectors()).to.eql([]);
    expect(player.record.errors).to.eql([]);
  });
});
