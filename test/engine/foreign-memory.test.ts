import { expect } from 'chai';
import { picketAfter } from './support/bot';
import { grownColony } from './support/colony';
import { longIt } from './support/long';

describe('much foreign Memory', () => {
  const rooms = Object.fromEntries(
    Array.from({ length: 11_000 }, (_, i) => [`room${i}`, { path: 'é'.repeat(60), seen: i, list: [1, 2] }]),
  );
  const FOREIGN = { rooms, creeps: { Old: { role: 'x'.repeat(6000) } }, 7: 'numbered' };
  const counting = picketAfter(`
      const { parse } = (global.plainJson = global.plainJson || { parse: JSON.parse });
      JSON.parse = text => (text.length > 500000 && console.log('parsed it all'), parse(text))`);

  longIt('parses it once, keeps it whole, follows edits, and clears it on a confirmed command', async () => {
    const colony = await grownColony(counting);
    const { world, player } = colony;
    player.memory = FOREIGN;

    await colony.worksWithin(20);
    await world.run(100);

    expect(player.record.log.filter(({ text }) => text === 'parsed it all')).to.have.length(1);
    expect(player.memory).to.deep.include(FOREIGN);
    expect(await player.console('bot.report()')).to.match(/1\d{3} KB of the 2048 KB.*\n.*It is left as it is/);
    await player.console('Memory.rooms.room1.seen = 9; Memory.note = 1');
    await player.console("bot.set('allies', ['Ada'])");
    await world.run(3);
    expect(player.memory).to.nested.include({ 'rooms.room1.seen': 9, note: 1, 'picket.settings.allies[0]': 'Ada' });

    expect(await player.console('bot.clearMemory()')).to.include("bot.clearMemory('confirm')");
    expect(player.memory).to.have.property('rooms');
    await player.console("bot.clearMemory('confirm')");
    await colony.worksWithin(20);
    expect(Object.keys(player.memory as object).filter(key => key !== 'creeps')).to.eql(['picket']);
    colony.expectNoErrors();
  });

  longIt("lets a fork's own code read and write it", async () => {
    const colony = await grownColony(
      picketAfter(
        'Game.notify = () => {}; const { getUsed } = Game.cpu; Game.cpu.getUsed = () => (Memory.fork.runs = Game.time, getUsed())',
      ),
    );
    colony.player.memory = { ...FOREIGN, fork: { runs: 0 } };
    await colony.world.run(5);
    expect(colony.player.memory).to.deep.include({ ...FOREIGN, fork: { runs: colony.world.time - 1 } });
  });

  longIt('keeps Memory that is not JSON', async () => {
    const colony = await grownColony();
    colony.player.rawMemory = 'packed\u2603"';
    await colony.worksWithin(20);
    expect(colony.player.memory).to.include({ notJson: 'packed\u2603"' });
    colony.expectNoErrors();
  });
});
