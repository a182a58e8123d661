import { expect } from 'chai';
import { longIt } from './support/long';
import { colonyWithRemote, REMOTE } from './support/neighbourhood';
import { IDLE, script } from './support/scripts';
import { rangeOf, said } from './support/war';

describe('a remote that we mine and have not reserved', () => {
  let colony: Awaited<ReturnType<typeof colonyWithRemote>>;
  afterEach(() => colony.expectNoErrors());

  /** With no extensions, the colony can afford no reserver. */
  beforeEach(async () => {
    colony = await colonyWithRemote();
    colony.room.setLevel(2);
    await colony.runFedUntil(colony.isMiningRemote, 600);
  });

  const guards = () => colony.player.find({ type: 'creep', name: { $regex: '^guard' } });
  const run = (ticks: number) => colony.workersSentIn(ticks);

  longIt("is shared with a neighbour's miner and its escort, unless seize is on", async () => {
    const { world, remote, player } = colony;
    const user = world.join('Neighbour', IDLE).id;
    const [source] = remote.find({ type: 'source' });
    await run(210);
    const theirs = [
      remote.addCreep(['work', 'move'], { x: source.x - 1, y: source.y }, { user }),
      remote.addCreep(['heal', 'move'], { x: source.x - 8, y: source.y }, { user }),
    ];

    await run(100);
    expect([guards(), theirs.map(creep => world.refresh(creep)?.hits)]).to.eql([[], [200, 200]]);

    await player.console("bot.set('seize', true)");
    await colony.runFedUntil(() => !world.refresh(theirs[0]), 400);
  });

  longIt('is left to a neighbour who reserves it', async () => {
    const { world, remote } = colony;
    const user = world.join('Neighbour', IDLE).id;
    await run(210);
    const reserver = remote.addCreep(
      ['claim', 'move'],
      { x: remote.controller.x - 1, y: remote.controller.y },
      { user },
    );
    world.update(remote.controller, { reservation: { user, endTime: world.time + 1000 } });

    await run(100);

    expect([guards(), world.refresh(reserver)?.hits]).to.eql([[], 200]);
    expect(await colony.player.console('bot.mines()')).to.include('Neighbour has reserved it');
  });

  longIt('is cleared of a neighbour who has struck first', async () => {
    const { world, remote, player } = colony;
    const hunter = script(`for (const creep of _.values(Game.creeps)) {
      const prey = creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS);
      if (prey) creep.attack(prey), creep.moveTo(prey, { maxRooms: 1 });
    }`);
    const raider = remote.addCreep(['attack', 'move'], colony.nearSource, { user: world.join('Neighbour', hunter).id });

    await colony.runFedUntil(() => !world.refresh(raider), 600);

    expect(said(player, `Neighbour has attacked us in ${REMOTE}`)).to.equal(true);
  });

  longIt("keeps the player's sites, there and after it is given up, and loses Picket's own", async () => {
    const { world, remote, player, room } = colony;
    const [source] = remote.find({ type: 'source' });
    const sites = ['road', 'container'].map((type, i) => remote.addSite(type, { x: 5 + i, y: 5 }, { user: player.id }));
    const picketsOwn = () =>
      remote.find({ type: 'constructionSite', progress: 0 }).filter(site => rangeOf(site, source) < 15);
    room.setLevel(6);
    await colony.runFedUntil(() => (room.finishSites(), picketsOwn().length > 0), 900);

    await player.console(`bot.avoid('${REMOTE}')`);
    await run(60);

    expect([picketsOwn(), sites.filter(site => !world.refresh(site))]).to.eql([[], []]);
  });
});
