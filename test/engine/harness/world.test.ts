import { writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { INVADER } from '../../../sim/engine/objects';
import { World } from '../../../sim/world/world';
import { failureOf } from '../support/failure';
import { scratchPath } from '../support/scratch';
import { IDLE, script } from '../support/scripts';

describe('a world', () => {
  let world: World;
  beforeEach(async () => (world = await World.open()));

  it('starts with no players, whatever the last one held', async () => {
    const start = world.time;
    const player = world.join('Ada', script('Memory.ran = true'));
    player.settle('W7N3');
    await world.run(3);
    expect(world.time).to.equal(start + 3);

    const next = await World.open();

    expect(next.time).to.equal(start);
    expect(next.find({ type: 'spawn' })).to.be.empty;
    expect(next.join('Ada', IDLE).memory).to.eql({});
    expect(() => world.time).to.throw('ended when another was opened');
  });

  it('plays until a condition holds, or says which did not', async () => {
    world.join('Ada', script(`Game.spawns.Spawn1.spawnCreep([MOVE], 'a')`)).settle('W7N3');

    expect(await world.runUntil(() => world.find({ type: 'creep', spawning: false }).length, 10)).to.equal(3);
    expect(await failureOf(world.runUntil(() => world.room('W7N3').level > 1, 2))).to.match(/within 2 ticks.*level/);
  });

  it('can skip time', async () => {
    const player = world.join('Ada', IDLE);
    player.settle('W7N3');
    const start = world.time;
    world.skip(5000);
    expect(await player.evaluate('Game.time')).to.equal(start + 5000);
  });

  it('is saved and loaded with its time, objects, drawn rooms and Memory', async () => {
    const bot = script('Memory.ticks = (Memory.ticks || 0) + 1');
    const { a } = world.draw('E30S30', 'C..a..S');
    world.join('Ada', bot).settle('E30S30', { at: a[0] });
    await world.run(5);
    const { time } = world;
    world.save(scratchPath('saved.world'));

    const loaded = await World.open({ file: scratchPath('saved.world') });
    const player = loaded.join('Ada', bot);
    await loaded.step();

    expect(loaded.time).to.equal(time + 1);
    expect(player.memory).to.eql({ ticks: 6 });
    expect(player.find({ type: 'spawn' })[0]).to.include({ room: 'E30S30', ...a[0] });
  });

  it('refuses a file that is not a saved world', async () => {
    writeFileSync(scratchPath('other.json'), '{}');
    expect(await failureOf(World.open({ file: scratchPath('other.json') }))).to.include('is not a saved world');
  });

  describe('with a drawn room', () => {
    it('shows the script that terrain, and the path finder too', async () => {
      const drawing = `
        C.a#b.S
        .~.#...
        .......`;
      const { a, b } = world.draw('W7N3', drawing, { at: { x: 10, y: 20 } });
      const player = world.join('Ada', IDLE);
      player.settle('W7N3', { at: { x: 10, y: 22 } });
      const at = ({ x, y }) => `new RoomPosition(${x}, ${y}, 'W7N3')`;

      expect(await player.evaluate(`[11, 12, 13].map(x => new Room.Terrain('W7N3').get(x, 21))`)).to.eql([2, 0, 1]);
      expect(await player.evaluate(`PathFinder.search(${at(a[0])}, ${at(b[0])}).path.length`)).to.equal(4);
      expect(await player.evaluate('Game.rooms.W7N3.find(FIND_SOURCES).map(s => s.pos.x)')).to.eql([16]);
    });

    for (const name of ['sim', 'E30S30']) {
      it(`lets creeps spawn and move in one named ${name}`, async () => {
        const { a } = world.draw(name, 'C...a...S', { rest: 'plain' });
        const bot = script(`Game.spawns.Spawn1.spawnCreep([MOVE], 'a'); if (Game.creeps.a) Game.creeps.a.move(TOP);`);
        const player = world.join('Ada', bot);
        player.settle(name, { at: a[0] });

        await world.run(8);

        expect(player.record.errors).to.eql([]);
        expect(player.find({ type: 'creep', room: name })[0].y).to.be.below(a[0].y - 2);
      });
    }

    it('refuses a drawing or a name that makes no room', () => {
      expect(() => world.draw('W7N3', '...\n..')).to.throw('Row 2');
      expect(() => world.draw('W7N3', '.?.')).to.throw('"?"');
      expect(() => world.draw('W7N3', '.'.repeat(51))).to.throw('does not fit');
      expect(() => world.draw('home', '...')).to.throw('not a room name');
      expect(() => world.room('E30S30')).to.throw('no room E30S30');
    });
  });

  describe('with added objects', () => {
    it("lets one player's tower shoot another's boosted creep", async () => {
      const { a, t, e } = world.draw('W7N3', 'C.a.t.e', { rest: 'plain' });
      const bot = script(`const [tower] = _.filter(Game.structures, 'attack');
        tower.attack(tower.pos.findClosestByRange(FIND_HOSTILE_CREEPS));`);
      const room = world.join('Ada', bot).settle('W7N3', { at: a[0] });
      room.setLevel(3);
      const tower = room.addStructure('tower', t[0], { store: { energy: 100 } });
      const enemy = room.addCreep([['tough', 9, 'XGHO2'], 'move'], e[0], { user: world.join('Bo', IDLE).id });

      await world.step();

      expect(world.refresh(enemy)?.hits).to.equal(1000 - 600 * 0.3);
      expect(world.refresh(tower)?.store).to.eql({ energy: 90 });
    });

    it('lets a creep finish a site', async () => {
      const { a, b, c } = world.draw('W7N3', 'C.a.bc', { rest: 'plain' });
      const player = world.join('Ada', script('_.sample(Game.creeps).build(_.sample(Game.constructionSites))'));
      const room = player.settle('W7N3', { at: a[0] });
      room.addSite('road', b[0], { progress: 295 });
      room.addCreep(['work', 'carry'], c[0], { store: { energy: 50 } });

      await world.step();

      expect(room.find({ type: 'road', ...b[0] })).to.have.length(1);
      expect(player.record.counters.energyConstruction).to.equal(5);
    });

    it('refuses what the game could not hold', () => {
      const room = world.room('W7N3');
      const { x, y } = world.draw('W7N3', 'C.a').a[0];
      expect(() => room.addStructure('castle', { x, y })).to.throw('cannot be built');
      expect(() => room.addStructure('tower', { x, y })).to.throw('needs a user');
      expect(() => room.addStructure('container', { x: 1, y: 1 })).to.throw('wall at 1,1');
      expect(() => room.addCreep(['wing'], { x, y }, { user: INVADER })).to.throw('"wing"');
      expect(() => room.addCreep(['move'], { x: 50, y }, { user: INVADER })).to.throw('not a position');
      expect(() => room.addCreep(['move'], { x, y }, { user: 'Bo' })).to.throw('has not joined');
      expect(() => room.setLevel(9)).to.throw('1 to 8');
    });
  });
});
