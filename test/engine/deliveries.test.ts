import { expect } from 'chai';
import { addTerminalOwner } from './support/market';
import { said } from './support/war';
import { openWorks, stock } from './support/works';
import { longIt } from './support/long';

describe('bot.send', () => {
  longIt(
    'sends more than a terminal holds of it, from two colonies, to the unit, and says when it is there',
    async () => {
      const works = await openWorks(true);
      const { world, player } = works;
      const ada = addTerminalOwner(world, 'Ada', 'W2N2');
      await works.set({ labs: false, minerals: false });
      works.stock('storage', { Z: 15_000 });
      stock(world, works.branch, 'storage', { Z: 15_000 });

      expect(await player.console("bot.send('z', 21001, 'w2n2')")).to.match(/sends 15000 and .* sends 6001 Z to W2N2/);
      await player.console("bot.send('energy', 40000, 'W2N2')");
      expect(await player.console("bot.send('Z', 5, 'W2N2')")).to.include('under way already');
      expect(await player.console('bot.status()')).to.match(/Sending +0 of 21001 Z/);
      player.resetGlobal();
      await world.runUntil(
        () => said(player, '21001 of 21001 Z sent') && said(player, '40000 of 40000 energy sent'),
        600,
      );

      expect([ada.held('Z'), ada.held('energy')]).to.eql([21_001, 40_000]);
      works.expectNoErrors();
    },
  );

  longIt('refuses what cannot be done, can be cancelled, and gives up where nothing arrives', async () => {
    const works = await openWorks();
    const { world, player } = works;
    const ada = addTerminalOwner(world, 'Ada', 'W2N2');
    await works.set({ labs: false, minerals: false });
    works.stock('terminal', { Z: 1000 });
    const refusals = {
      "'gold', 5, 'W2N2'": 'no resource "gold"',
      "'Z', 5, 'W99N99'": 'no room "W99N99"',
      "'Z', -5, 'W2N2'": 'whole number',
      "'Z', '5', 'W2N2'": 'whole number',
      "'Z', 1001, 'W2N2'": 'can send 1000 Z',
      "'Z', false, 'W2N2'": 'No Z is being sent',
    };
    for (const [given, answer] of Object.entries(refusals))
      expect(await player.console(`bot.send(${given})`)).to.include(answer);
    expect(await player.console('bot.status()')).not.to.include('Sending');

    await player.console("bot.send('energy', 200000, 'W2N2')");
    await world.runUntil(() => ada.held('energy') > 0, 60);
    expect(await player.console("bot.send('energy', false, 'W2N2')")).to.include('Cancelled');
    const sent = ada.held('energy');
    await player.console("bot.send('Z', 1000, 'W3N3')");
    await world.runUntil(() => said(player, '0 of 1000 Z sent to W3N3. No more is sent: it has no terminal'), 300);

    expect([ada.held('energy'), works.held('Z')]).to.eql([sent, 1000]);
    works.expectNoErrors();
  });
});
