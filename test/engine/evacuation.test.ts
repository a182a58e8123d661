import { expect } from 'chai';
import _ from 'lodash';
import type { Room } from '../../sim/world/room';
import { mailOf } from './support/bot';
import { longIt } from './support/long';
import { BRANCH, heldIn, openWorks, stock } from './support/works';

const BOOSTS = { XGHO2: 9000, XLHO2: 9000 };
const ANYWHERE = ['storage', 'terminal', 'lab', 'factory', 'creep'];

describe('goods', () => {
  let works: Awaited<ReturnType<typeof openWorks>>;
  afterEach(() => works.expectNoErrors());

  const boostsIn = (room: Room) => heldIn(room, 'XGHO2', ...ANYWHERE) + heldIn(room, 'XLHO2', ...ANYWHERE);
  const mail = () => mailOf(works.world, works.player).join('\n');

  async function open(hasBranch: boolean) {
    works = await openWorks(hasBranch);
    await works.set({ labs: false, minerals: false, factory: false });
    return works;
  }

  /** Three nukes on the storage, which no rampart at RCL 6 outlasts. */
  function nuke(room: Room, ticks: number) {
    const [{ x, y }] = room.find({ type: 'storage' });
    for (let i = 0; i < 3; i++)
      room.add({ x, y }, { type: 'nuke', landTime: works.world.time + ticks, launchRoomName: 'W1N1' });
  }

  longIt(
    'leave a colony whose stores a nuke will destroy, the dearest first, and the player hears what is lost',
    async () => {
      const { world, room, branch, player } = await open(true);
      stock(world, branch, 'storage', { energy: 300_000, H: 20_000, ...BOOSTS });
      stock(world, room, 'storage', { U: 20_000 });
      nuke(branch, 500);

      await world.runUntil(() => heldIn(room, 'XGHO2') > 0, 100);
      expect(heldIn(branch, 'H', 'storage')).to.be.above(5000);
      await world.runUntil(() => branch.find({ type: 'nuke' }).length === 0, 500);
      // The hub manager has left the room with its last load.
      const carried = _.sum(player.find({ type: 'creep' }), creep =>
        creep.room === room.name ? 0 : (creep.store?.H ?? 0),
      );

      expect([boostsIn(room), heldIn(room, 'H', ...ANYWHERE) + carried, heldIn(room, 'U', ...ANYWHERE)]).to.eql([
        18_000, 20_000, 20_000,
      ]);
      expect(mail())
        .to.match(/cannot be saved: \d+ energy\./)
        .and.include('No rampart can save');
      expect(await player.console(`bot.log('${BRANCH}')`))
        .to.match(/loses \d+ energy to a nuke/)
        .and.match(/has lost .*storage/);
    },
  );

  longIt(
    "go into a lone colony's terminal, in place of its energy, if that is covered and the storage is not",
    async () => {
      const { world, room } = await open(false);
      works.stock('storage', { energy: 60_000, ...BOOSTS });
      works.stock('terminal', { energy: 295_000 });
      const [{ x, y }] = room.find({ type: 'storage' });
      for (const rampart of room.find({ type: 'rampart' }))
        if (rampart.x !== x || rampart.y !== y) world.update(rampart, { hits: 40e6 });
      nuke(room, 500);

      await world.runUntil(() => room.find({ type: 'nuke' }).length === 0, 510);

      expect(room.find({ type: 'storage' })).to.eql([]);
      expect([boostsIn(room), works.held('energy') > 40_000]).to.eql([18_000, true]);
    },
  );

  it('stay where they are under a nuke that is far off, or that the ramparts outlast', async () => {
    const { world, room } = await open(false);
    works.stock('storage', BOOSTS);
    works.stock('terminal', { XGHO2: 6000 });
    nuke(room, 40_000);
    await world.run(60);
    works.updateAll(['rampart'], { hits: 40e6 });
    works.updateAll(['nuke'], { landTime: world.time + 600 });
    await world.run(70);

    expect(works.held('XGHO2', 'storage')).to.equal(9000);
    expect(mail()).not.to.include('destroys');
  });

  longIt('are named before a colony is abandoned, and sent away first', async () => {
    const { world, room, branch, player } = await open(true);
    stock(world, branch, 'storage', { energy: 20_000, ...BOOSTS });
    stock(world, branch, 'terminal', { energy: 2000 });
    const [lab] = branch.find({ type: 'lab' });
    world.update(lab, {
      store: { XUH2O: 600 },
      storeCapacity: null,
      storeCapacityResource: { energy: 2000, XUH2O: 3000 },
    });

    expect(await player.console(`bot.abandon('${BRANCH}')`)).to.match(
      /9000 XGHO2, 9000 XLHO2, .*600 XUH2O.* are first sent/,
    );
    await player.console(`bot.abandon('${BRANCH}', 'confirm')`);
    expect(await player.console('bot.status()')).to.include('once it has sent away');
    await world.runUntil(() => !branch.controller.user, 400);
    await world.run(6);

    expect([boostsIn(room), heldIn(room, 'XUH2O', ...ANYWHERE)]).to.eql([18_000, 600]);
    expect(heldIn(branch, 'energy')).to.be.below(14_000);
    expect(mail()).not.to.include(BRANCH);
  });

  longIt('that cannot be sent keep their colony, until the player gives them up', async () => {
    const { world, room, branch, player } = await open(true);
    await works.set({ hub: false, share: false });
    // It would die with a load when the clock is moved on.
    for (const manager of branch.find({ name: { $regex: '^hubManager' } })) world.remove(manager);
    stock(world, branch, 'terminal', BOOSTS);
    world.update(room.find({ type: 'terminal' })[0], { store: { H: 300_000 } });
    await player.console(`bot.abandon('${BRANCH}', 'confirm')`);
    await world.run(5);
    for (let i = 0; i < 4 && !mail().includes('not abandoned'); i++) {
      world.skip(1400);
      await world.run(6);
    }
    expect(mail()).to.match(/not abandoned yet: it cannot send away .*9000 XGHO2/);
    expect(branch.controller.user).to.equal(player.id);

    expect(await player.console(`bot.abandon('${BRANCH}', 'now')`)).to.match(/in 100 ticks, and leave .*9000 XGHO2/);
    await world.runUntil(() => !branch.controller.user, 102);
  });
});
