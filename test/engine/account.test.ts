import { expect } from 'chai';
import { mailOf, PICKET, picketAfter, pushedWith } from './support/bot';
import { grownColony } from './support/colony';
import { DOOR, fortAt } from './support/fort';
import { longIt } from './support/long';
import { IDLE, script } from './support/scripts';
import { said } from './support/war';

const MEMORY_LIMIT = 2 * 1024 * 1024;

describe("the player's settings", () => {
  longIt('come back after an older build has run, and spare a visitor', async () => {
    const fort = await fortAt(5);
    const { world, player, room } = fort;
    await player.console("bot.set('allies', ['Ada'])");
    const older = PICKET.main.toString().replace(/const MIGRATIONS\s*=[^;]*;/, '$& MIGRATIONS.pop();');
    player.upload({ main: older });
    await world.run(30);
    expect(await player.console("bot.set('sign', 'Meanwhile'), bot.get('allies')")).to.equal('allies = []');

    player.upload(PICKET);
    const visitor = room.addCreep(['attack', 'move'], DOOR, { user: world.join('Ada', IDLE).id });
    await world.run(10);

    expect(world.refresh(visitor)?.hits).to.equal(200);
    expect(await player.console("bot.get('sign')")).to.equal('sign = "Meanwhile"');
    expect(await player.console('bot.report()')).not.to.include('Kept');
    expect(player.memory).not.to.have.property('picketUnread');
    fort.expectNoErrors();
  });

  longIt("add to the file's lists and take names off them, whatever is pushed later", async () => {
    const { player } = await grownColony(pushedWith({ avoided: ['W1N1', 'W2N2'] }));
    const afterPushing = (avoided: string[]) => (
      player.upload(pushedWith({ avoided })),
      player.console("bot.get('avoided')")
    );

    await player.console("bot.avoid('W3N3'), bot.avoid('W2N2', false)");
    expect(await afterPushing(['W2N2', 'W4N4'])).to.equal('avoided = ["W4N4","W3N3"]');
    expect(said(player, 'picket.json has W2N2 in avoided, but the console took that off')).to.equal(true);

    await afterPushing(['W4N4']);
    expect(await afterPushing(['W2N2', 'W4N4'])).to.equal('avoided = ["W2N2","W4N4","W3N3"]');

    expect(await player.console("bot.set('avoided', ['W5N5'])")).to.equal('avoided = ["W5N5"]');
    expect(await afterPushing(['W4N4', 'W6N6'])).to.equal('avoided = ["W6N6","W5N5"]');
    expect(await player.console("bot.set('avoided')")).to.equal('avoided = ["W4N4","W6N6"]');
  });

  it("hide nothing of the file's list after an upgrade from format 3", async () => {
    const { player } = await grownColony(pushedWith({ allies: ['Ada', 'Eve'] }));
    player.memory = { picket: { version: 3, settings: { allies: ['Ada', 'Bo'] } } };
    expect(await player.console("bot.get('allies')")).to.equal('allies = ["Eve","Ada","Bo"]');
  });
});

describe('a full Memory', () => {
  /** Another bot's Memory leaves Picket so many characters. */
  async function squeezedInto(length: number) {
    const colony = await grownColony();
    const { picket } = colony.player.memory as { picket: object };
    const filler = 'x'.repeat(MEMORY_LIMIT - length);
    const farRooms = Array.from({ length: 60 }, (_, i) => [`E${i}S9`, { seen: colony.world.time, sources: [1, 2] }]);
    const { intel } = picket as { intel: object };
    const small = { ...picket, cache: {}, intel: { ...Object.fromEntries(farRooms), ...intel } };
    colony.player.memory = { filler, picket: JSON.stringify(small).length < length - 100 ? small : undefined };
    return Object.assign(colony, {
      filler,
      stored: () => (colony.player.memory as { picket: Record<string, object> }).picket,
    });
  }

  it('keeps the decisions and near intel, drops the cache and far intel, and mails once', async () => {
    const colony = await squeezedInto(20_000);
    const { world, player, room } = colony;
    await world.run(20);
    await player.console("bot.set('allies', ['Ada'])");
    await world.run(2);
    expect(colony.stored().intel).to.have.property(room.name).and.not.have.property('E59S9');
    player.resetGlobal();

    await colony.worksWithin(40);

    expect(await player.console("bot.get('allies')")).to.equal('allies = ["Ada"]');
    expect(colony.stored().plans).to.have.property(room.name);
    expect((player.memory as { filler: string }).filler).to.have.length(colony.filler.length);
    expect(mailOf(world, player)[0]).to.include('Memory is full');
    colony.expectNoErrors();
  });

  longIt('with no room at all is played from the heap, and the player is told', async () => {
    const colony = await squeezedInto(40);
    await colony.worksWithin(60);
    await colony.world.run(6);

    expect(mailOf(colony.world, colony.player).join()).to.include('not even decisions are saved');
    expect(colony.player.record.log.filter(({ text }) => text.includes('has run this account'))).to.have.length(1);
    colony.expectNoErrors();
  });
});

describe('segments', () => {
  const segment = (colony: Awaited<ReturnType<typeof grownColony>>, id: number) =>
    (colony.world.engine.storage.get(`memorySegments:${colony.player.id}`) as Record<number, string>)[id];

  it('that another bot left active cost no tick and keep their text, and ours is made public again', async () => {
    const colony = await grownColony();
    const { world, player } = colony;
    await player.console("bot.set('simpleAllies', true), bot.set('stats', 0)");
    await world.run(20);
    player.upload(
      script(`
      const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
      RawMemory.setActiveSegments(ids);
      RawMemory.setPublicSegments([5]);
      for (const id of ids) RawMemory.segments[id] = 'old ' + id;`),
    );
    await world.run(2);
    const statsAt = JSON.parse(segment(colony, 0)).time;

    player.upload(PICKET);
    await world.run(21);

    expect([9, 10].map(id => segment(colony, id))).to.eql(['old 9', 'old 10']);
    expect(JSON.parse(segment(colony, 0)).time).to.be.above(statsAt);
    expect(world.engine.storage.get(`publicMemorySegments:${player.id}`)).to.equal('90');
    colony.expectNoErrors();
  });

  it('that no other player could read are refused', async () => {
    const { player } = await grownColony();
    for (const setting of ["'simpleAllies', 0", "'allyList', { player: 'Ada', segment: 0 }"])
      expect(await player.console(`bot.set(${setting})`)).to.include('from 1 to 99');
  });
});

describe('pixels', () => {
  longIt('on 20 CPU pause no work, and cost no income', async () => {
    const colony = await grownColony(picketAfter(`Game.cpu.generatePixel = () => (console.log('A pixel'), OK)`));
    const { world, player } = colony;
    await colony.runFedUntil(() => colony.player.find({ type: 'creep' }).length > 25, 1500);
    const before = await colony.income();
    await player.console("bot.set('pixels', true)");
    await world.runUntil(() => said(player, 'A pixel') || ((player.bucket = 10_000), false), 40);
    player.bucket = 0;

    expect(await colony.income()).to.be.above(0.9 * before);
    expect(said(player, 'CPU is short') || said(player, 'run dry')).to.equal(false);
    colony.expectNoErrors();
  });
});
