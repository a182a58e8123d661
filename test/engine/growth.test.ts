import { expect } from 'chai';
import { StallWatch } from '../../sim/bench/stall-watch';
import type { RoomObject } from '../../sim/engine/objects';
import { raiseFortresses } from '../../sim/world/fortress';
import { World } from '../../sim/world/world';
import { Colony, grownColony, HOME } from './support/colony';
import { fortAt } from './support/fort';
import { longIt } from './support/long';
import { colonyWithRemote } from './support/neighbourhood';
import { heldIn, openWorks, stock } from './support/works';

describe('growth', () => {
  longIt('puts its first energy into miners, and not into haulers that wait for them', async () => {
    const colony = Colony.settle(await World.open({ raids: false }));

    await colony.world.run(250);

    const parts = colony.own('creep').flatMap(({ body }) => body as { type: string }[]);
    expect(parts.filter(({ type }) => type === 'work').length).to.be.at.least(7);
    colony.expectNoErrors();
  });

  longIt('keeps haulers out of a swamp in which they would jam with the upgraders', async () => {
    const colony = Colony.settle(await World.open({ raids: false }), 'W2N8');
    const { world, room } = colony;
    room.setLevel(2);
    for (const [i, at] of [25, 26, 27].flatMap(x => [40, 41, 42].map(y => ({ x, y }))).entries())
      room.addCreep([['work', 2], 'carry', 'move'], at, { name: `upgrader-W2N8-${i}` });
    const hauler = [['carry', 3] as const, ['move', 3] as const];
    for (let y = 26; y < 38; y++)
      room.addCreep(hauler, { x: 19, y }, { name: `hauler-W2N8-${y}`, store: { energy: 150 } });

    await world.run(40);
    const isWading = ({ name, x, y, store }: RoomObject) =>
      name!.startsWith('hauler') && x > 24 && y > 39 && !!store?.energy;

    for (let tick = 0; tick < 70; tick++) {
      await world.step();
      expect(room.find({ type: 'creep' }).filter(isWading)).to.eql([]);
    }

    expect(colony.upgraded).to.be.above(1000);
    colony.expectNoErrors();
  });

  it('has a laden and an empty hauler that meet swap their loads, and turn round', async () => {
    const world = await World.open({ raids: false });
    const wall = '#'.repeat(24);
    const drawing = ['...' + wall, '...' + wall, 'a.b..................c..mS#', '...' + wall, 'C..' + wall].join('\n');
    const { a, b, c, m } = world.draw(HOME, drawing);
    const colony = Colony.settle(world, HOME, { at: a[0] });
    const { room } = colony;
    room.addCreep([['work', 5], 'move'], m[0], { name: `miner-${HOME}-1` });
    room.addCreep(['carry', 'move'], b[0], { name: `hauler-${HOME}-1` });
    const laden = room.addCreep(['carry', 'move'], c[0], { name: `hauler-${HOME}-2`, store: { energy: 50 } });

    await world.runUntil(() => !world.refresh(laden)!.store?.energy, 15);
    const turnedAt = world.refresh(laden)!.x;
    await world.run(3);

    expect(turnedAt).to.be.above(b[0].x + 5);
    expect(world.refresh(laden)!.x).to.equal(turnedAt + 3);
    expect(room.find({ name: `hauler-${HOME}-1` })[0]).to.deep.include({ store: { energy: 50 } });
    colony.expectNoErrors();
  });

  it('stops small miners at a source that one miner empties', async () => {
    const world = await World.open({ raids: false });
    const { a, b, c } = world.draw(HOME, ['a........b.', '..........S', 'C........c.'].join('\n'));
    const colony = Colony.settle(world, HOME, { at: a[0] });
    const small = colony.room.addCreep([['work', 2], 'carry', 'move'], b[0], { name: `miner-${HOME}-1` });
    const whole = colony.room.addCreep([['work', 5], 'move'], c[0], { name: `miner-${HOME}-2` });

    await world.run(15);

    expect(world.refresh(small)!.actionLog?.harvest).not.to.be.ok;
    expect(world.refresh(whole)!.actionLog?.harvest).to.be.an('object');
    colony.expectNoErrors();
  });

  it("keeps a small miner that is to relieve a source's only miner", async () => {
    const world = await World.open({ raids: false });
    const { a, b, c } = world.draw(HOME, ['a........b.', '..........S', 'C........c.'].join('\n'));
    const colony = Colony.settle(world, HOME, { at: a[0] });
    colony.updateAll(['spawn'], { store: { energy: 0 } });
    colony.room.addCreep([['work', 5], 'move'], c[0], { name: `miner-${HOME}-1`, ageTime: world.time + 20 });
    const small = colony.room.addCreep([['work', 2], 'move'], b[0], { name: `miner-${HOME}-2` });

    await world.run(10);

    expect(await colony.player.console(`bot.why('${small.name}')`)).to.include('waiting to relieve the miner');
    colony.expectNoErrors();
  });

  longIt('turns upgraders into builders when a new RCL brings sites', async () => {
    const colony = await grownColony();
    const upgraders = colony
      .freeTiles()
      .slice(0, 8)
      .map((at, i) => colony.room.addCreep([['work', 2], 'carry', 'move'], at, { name: `upgrader-${HOME}-${i}` }));
    await colony.world.run(5);
    colony.room.setLevel(4);

    const isBuilding = ({ _id }: { _id: string }) => colony.world.find({ _id })[0]?.actionLog?.build;
    await colony.world.runUntil(() => upgraders.some(isBuilding), 300);

    colony.expectNoErrors();
  });

  longIt('neither leaves upgraders idle nor lets the controller slip while builders take all the energy', async () => {
    const colony = await grownColony();
    const { world, room } = colony;
    const tiles = colony.freeTiles();
    for (let i = 0; i < 3; i++) {
      room.addCreep([['work', 6], 'carry', ['move', 3]], tiles[i], { name: `upgrader-${HOME}-${i}` });
      room.addCreep(
        [
          ['work', 10],
          ['carry', 5],
          ['move', 8],
        ],
        tiles[3 + i],
        { name: `builder-${HOME}-${i}` },
      );
    }
    room.setLevel(4);
    const { stuck } = new StallWatch(world, colony.player);
    await world.run(300);
    const before = colony.upgraded;

    await world.run(450);

    expect([...stuck.values()]).to.eql([]);
    // A controller does not slip while one WORK part upgrades it in most ticks.
    expect(colony.upgraded - before).to.be.above(0.8 * 450);
    colony.expectNoErrors();
  });

  longIt("has a remote's miner build its container and keep it up, and still empty the source", async () => {
    const colony = await colonyWithRemote();
    const { world, remote } = colony;
    await colony.buildAtOnce();
    colony.room.setLevel(5);
    await colony.buildAtOnce();
    const site = () => remote.find({ type: 'constructionSite', structureType: 'container' })[0];
    await colony.runFedUntil(() => Number(site()?.progress) > 0, 1200);
    world.update(site(), { progress: 4900 });
    await colony.runFedUntil(() => !site(), 300);
    const [container] = remote.find({ type: 'container' });
    const source = () => remote.find({ type: 'source' })[0];
    await colony.runFedUntil(() => source().energy === 0, 300);
    await colony.runFedUntil(() => source().energy !== 0, 300);
    world.update(container, { hits: 200_000 });
    colony.forgetMining();

    const sent = await colony.workersSentIn(600);

    expect(world.refresh(container)!.hits).to.be.above(210_000);
    expect(Number(source().invaderHarvested)).to.be.above(5800);
    expect(sent.filter(name => name.startsWith('builder'))).to.eql([]);
    colony.expectNoErrors();
  });

  longIt('upgrades with far more than 30 a tick from a rich storage', async () => {
    const fort = await fortAt(5);
    await fort.world.run(600);
    const before = fort.upgraded;

    await fort.world.run(200);

    expect((fort.upgraded - before) / 200).to.be.above(55);
    fort.expectNoErrors();
  });

  longIt('gives the surplus of RCL 8 to a growing colony, even to one that has more', async () => {
    const works = await openWorks(true);
    const { world, room, branch } = works;
    works.updateAll(['rampart', 'constructedWall'], { hits: 10_000_000 });
    works.stock('storage', { energy: 280_000 });
    stock(world, branch, 'storage', { energy: 190_000 });
    const before = heldIn(branch, 'energy');

    await world.runUntil(() => heldIn(branch, 'energy') > before + 10_000, 200);

    expect(heldIn(room, 'energy', 'storage')).to.be.above(200_000);
    works.expectNoErrors();
  });

  longIt('hauls the surplus of RCL 8 to a colony that has no terminal, until `share` is turned off', async () => {
    const works = await openWorks(true);
    const { world, player, room, branch } = works;
    branch.setLevel(5);
    for (const object of branch.find({ type: { $in: ['terminal', 'lab', 'extractor'] } })) world.remove(object);
    stock(world, branch, 'storage', { energy: 5000 });
    const cargoOf = (creep: RoomObject) => (creep.store as { energy?: number }).energy ?? 0;
    const visitors = () =>
      branch.find({ type: 'creep', user: player.id }).filter(({ name }) => name!.includes(room.name));

    await world.runUntil(() => visitors().some(creep => cargoOf(creep) >= 500), 600);
    const [hauler] = visitors();
    await world.runUntil(() => cargoOf(world.refresh(hauler)!) === 0, 200);

    expect(world.refresh(hauler)!.room).to.equal(branch.name);
    expect(await player.console(`bot.why('${hauler.name}')`)).to.include(`for ${branch.name}`);
    await works.set({ share: false });
    await world.runUntil(() => visitors().length === 0, 200);
    expect(await player.console(`bot.why('${hauler.name}')`)).not.to.include(branch.name);
    works.expectNoErrors();
  });

  longIt('digs a tunnel to a first spawn that is a long walk from the base, and uses it', async () => {
    const colony = Colony.settle(await World.open({ raids: false }), 'W1N9');
    const { world, room } = colony;
    await raiseFortresses(world, [room], 7, 900, 1_000_000);
    const isInRock = ({ x, y }: RoomObject) => Number(room.terrain[y * 50 + x]) % 2 === 1;

    await world.runUntil(() => colony.own('creep').some(creep => creep.room === room.name && isInRock(creep)), 500);

    expect(room.find({ type: 'road' }).filter(isInRock)).to.have.length.within(1, 8);
    colony.expectNoErrors();
  });
});
