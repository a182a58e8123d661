import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { Colony, HOME } from './support/colony';
import { setFlags } from './support/flags';
import { ROW, frontierAt, spot } from './support/frontier';
import { fightersOf, rangeOf, said } from './support/war';
import { heldIn } from './support/works';
import { longIt } from './support/long';

const at = (room: string, x = 25, y = 25) => ({ room, x, y });

describe('flags', () => {
  it('do nothing if they were there before Picket, or have a name that it does not know', async () => {
    const world = await World.open({ raids: false });
    const old = { attack: at('W7N4'), avoid1: at('W8N3') };
    await setFlags(world, old);
    const colony = Colony.settle(world);
    await world.run(3);

    await setFlags(world, { ...old, attacker: at('W7N4'), Flag1: at('W7N4'), 'avoid me': at(HOME) });

    expect(said(colony.player, 'were there before Picket, and do nothing: attack, avoid1')).to.equal(true);
    expect(said(colony.player, `Flag avoid me: ${HOME} is yours`)).to.equal(true);
    expect(await colony.player.console('bot.status()')).to.match(/Orders +none/);
    expect(await colony.player.console("bot.get('avoided')")).to.equal('avoided = []');
    expect(await colony.player.console("bot.why('attacker')")).to.include('does nothing: its name begins with none of');
    colony.expectNoErrors();
  });

  longIt('avoid and claim a room, follow a move, and end when the last of their kind there is removed', async () => {
    const frontier = await frontierAt(5, [], [spot(20, 20, 'S'), spot(25, 15, 'C')]);
    const { world, player } = frontier;
    await player.console("bot.set('expand', false)");
    world.engine.storage.update('users', player.id, { gcl: 1e6 });
    const avoided = () => player.console("bot.get('avoided')");

    await setFlags(world, { Avoid: at(ROW[0]), avoid2: at(ROW[0], 9, 9) });
    await setFlags(world, { Avoid: at(ROW[0]) });
    expect(await avoided()).to.equal(`avoided = ["${ROW[0]}"]`);
    await setFlags(world, { Avoid: at(ROW[1]) });
    expect(await avoided()).to.equal(`avoided = ["${ROW[1]}"]`);

    await setFlags(world, { claim: at(ROW[1]) });
    expect(await player.console('bot.status()'))
      .to.match(/Claiming +W9N3/)
      .and.match(/Flags +claim gives the order to claim W9N3/);
    await setFlags(world, {});
    expect(await player.console('bot.status()')).to.match(/Claiming +nothing/);
    await setFlags(world, { claim: at(ROW[1]) });
    await frontier.hurryUntil(() => frontier.far.controller.user === player.id, 400);
    await setFlags(world, {});
    expect(frontier.far.controller.user).to.equal(player.id);
    frontier.expectNoErrors();
  });

  longIt('attack a base with a squad that gathers at the rally point, and then loot it', async () => {
    const frontier = await frontierAt(6, [], [spot(10, 10, 'C')]);
    const { world, player, far, room } = frontier;
    frontier.addRival({ x: 25, y: 25 }, 0);
    far.addStructure('storage', { x: 30, y: 20 }, { store: { XGH2O: 700 } });
    const rally = at(ROW[0], 30, 10);

    await setFlags(world, { rally, attack: at(far.name) });
    expect(await player.console(`bot.why('attack ${far.name}')`)).to.include('is your order');
    await frontier.hurryUntil(
      () => fightersOf(player).some(each => each.room === rally.room && rangeOf(each, rally) <= 3),
      500,
    );
    await frontier.hurryUntil(frontier.isRazed, 400);
    await setFlags(world, { loot: at(far.name) });
    expect(await player.console('bot.status()'))
      .to.match(/Orders +none/)
      .and.match(/Looting +W9N3/);
    await frontier.hurryUntil(() => heldIn(room, 'XGH2O') === 700, 700);

    expect(await player.console("bot.why('loot')")).to.include('its order is over');
    frontier.expectNoErrors();
  });

  longIt('guard a room, and dismantle just what they stand on, at home after a wait', async () => {
    const frontier = await frontierAt(6, [], []);
    const { world, player, row, far } = frontier;
    const walls = [20, 21].map(y => far.addStructure('constructedWall', { x: 25, y }, { hits: 20_000 }));
    const [doomed, spared] = frontier.own('extension');
    const visitor = row[0].addCreep(
      [
        ['attack', 2],
        ['move', 2],
      ],
      { x: 10, y: 10 },
      { user: frontier.joinRival().id },
    );
    const flags = { guard: at(ROW[0]), dismantle: walls[0], dismantle2: doomed };

    await setFlags(world, { ...flags, dismantle3: spared, dismantle4: frontier.spawn });
    await setFlags(world, flags);
    expect(world.refresh(doomed)).to.exist;
    await frontier.hurryUntil(() => [visitor, walls[0], doomed].every(each => !world.refresh(each)), 900);

    expect([world.refresh(walls[1])?.hits, !!world.refresh(spared)]).to.eql([20_000, true]);
    expect(said(player, 'is kept: it is the last spawn')).to.equal(true);
    expect(await player.console('bot.status()')).to.include(`guard ${ROW[0]}`);
    await setFlags(world, {});
    expect(said(player, `The guard on ${ROW[0]} is called off`)).to.equal(true);
    frontier.expectNoErrors();
  });
});
