import { expect } from 'chai';
import { mailOf } from './support/bot';
import { grownColony, HOME } from './support/colony';
import { BRANCH, WORKS, openWorks } from './support/works';
import { longIt } from './support/long';

describe('the journal', () => {
  it('mails the loss of the spawns and then of the colony, which stays in the status, and outlives a reset', async () => {
    const works = await openWorks(true);
    const { world, player, branch } = works;
    const earlier = mailOf(world, player).length;
    await world.run(5);

    world.remove(branch.find({ type: 'spawn' })[0]);
    await world.run(6);
    player.evict(BRANCH);
    player.resetGlobal();
    await world.run(6);
    player.resetGlobal();

    expect(mailOf(world, player).slice(earlier)).to.eql([
      `${BRANCH} has lost 1 × spawn. It has no spawn.`,
      `The colony ${BRANCH} is lost. It was at RCL 6.`,
    ]);
    expect(await player.console('bot.status()')).to.match(new RegExp(`Lost +On tick \\d+: The colony ${BRANCH}`));
    expect(await player.console("bot.log('loss')"))
      .to.include('no spawn')
      .and.not.include('RCL 8');
    expect(await player.console(`bot.log('${WORKS.toLowerCase()}')`))
      .to.include('reached RCL 8')
      .and.not.include('is lost');
    expect(await player.console("bot.log('losses')")).to.include('The nearest is "loss"');
    works.expectNoErrors();
  });

  it('mails a dry bucket and a downgrade, and keeps a new level without a mail', async () => {
    const colony = await grownColony();
    const { world, player, room } = colony;
    await world.run(12);
    room.setLevel(4);
    await world.run(6);
    expect(mailOf(world, player)).to.eql([]);

    room.setLevel(3);
    player.bucket = 0;
    await world.run(10);

    expect(mailOf(world, player).join()).to.include('bucket has run dry').and.include(`${HOME} has fallen to RCL 3`);
    expect(await player.console('bot.log()')).to.match(/^\d+ level +W7N3 has reached RCL 4\.$/m);
  });

  longIt('does not take what the player has ordered destroyed for a loss', async () => {
    const colony = await grownColony();
    const [tower] = colony.own('tower');
    await colony.player.console(`bot.dismantle('${HOME}', ${tower.x}, ${tower.y})`);

    await colony.world.runUntil(() => !colony.world.refresh(tower), 120);
    await colony.world.run(6);

    expect(await colony.player.console("bot.log('loss')")).to.equal('The journal has nothing of that.');
  });
});

describe('bot.stock', () => {
  it('shows the resources, the work and the credits, and what each idle part lacks', async () => {
    const works = await openWorks();
    const { world, player } = works;
    expect(await player.console('bot.stock()'))
      .to.match(/Labs +idle for lack of \d+ \w.*the setting buy is off/)
      .and.match(/Factory +idle: nothing needs packing/)
      .and.match(/Power spawn +idle for lack of power/)
      .and.match(/Nuker +lacks .*5000 G/)
      .and.match(/Credits +0, of which 0 may be spent/);

    works.stock('storage', { U: 3000, H: 3000, K: 60_000 });
    await world.run(45);

    expect(await player.console(`bot.stock('${WORKS}')`))
      .to.match(/^ +U +\d+ +4000 +none$/m)
      .and.match(/Labs +making \d+ UH from [UH] and [UH]/)
      .and.match(/Factory +making keanium_bar/);
    expect(await player.console("bot.stock('W1N1')")).to.include('There is no colony "W1N1"');
    works.expectNoErrors();
  });
});
