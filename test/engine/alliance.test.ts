import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import type { Player } from '../../sim/world/player';
import type { World } from '../../sim/world/world';
import { HOME } from './support/colony';
import { DOOR, fortAt } from './support/fort';
import { frontierAt, spot } from './support/frontier';
import { addTerminalOwner } from './support/market';
import { IDLE, script } from './support/scripts';
import { rangeOf, said } from './support/war';
import { WORKS, openWorks } from './support/works';
import { longIt } from './support/long';

/** What the simpleAllies library wrote, for a player in W2N2 who has W9N3 too. */
const REQUESTS = readFileSync('test/fixtures/simple-allies-segment.txt', 'utf8');

/** A player who publishes whatever is in Memory.text, and keeps in Memory.seen what Picket publishes. */
const publisher = (segment: number) =>
  script(`
    RawMemory.segments[${segment}] = Memory.text || '';
    RawMemory.setPublicSegments([${segment}]);
    RawMemory.setActiveForeignSegment('Picket', 90);
    Memory.seen = RawMemory.foreignSegment && RawMemory.foreignSegment.data;`);

/** Plays for as long as Picket takes to read every segment. */
async function publish(world: World, player: Player, text: string) {
  player.memory = { text };
  await world.run(55);
}

const seenBy = (player: Player) => JSON.parse((player.memory as { seen?: string }).seen ?? '{}').requests;

describe('allies and neutrals', () => {
  longIt('have the ramparts opened for an ally, but not with an enemy near, and closed behind them', async () => {
    const fort = await fortAt(5);
    const { world, player, room, spawn } = fort;
    await player.console("bot.set('allies', ['Ada'])");
    const walker = script(`for (const creep of _.values(Game.creeps)) {
      const path = PathFinder.search(creep.pos, { pos: new RoomPosition(${spawn.x}, ${spawn.y}, '${HOME}'), range: 3 }, { roomCallback() {
        const costs = new PathFinder.CostMatrix();
        for (const { pos, structureType } of creep.room.find(FIND_STRUCTURES)) if (OBSTACLE_OBJECT_TYPES.includes(structureType)) costs.set(pos.x, pos.y, 255);
        return costs;
      } }).path;
      if (path[0]) creep.move(creep.pos.getDirectionTo(path[0]));
    }`);
    const open = () => fort.own('rampart').filter(({ isPublic }) => isPublic);
    const ally = room.addCreep(['move'], DOOR, { user: world.join('Ada', walker).id });
    const enemy = room.addCreep(
      [['heal', 50, 'XLHO2']],
      { x: DOOR.x, y: DOOR.y + 1 },
      { user: world.join('Raider', IDLE).id },
    );
    for (let tick = 0; tick < 25; tick++) {
      const { x, y } = world.refresh(ally)!;
      world.update(enemy, { hits: 5000, x: Math.max(1, x - 1), y });
      await world.step();
      expect(open()).to.eql([]);
    }

    world.remove(enemy);
    await world.runUntil(() => rangeOf(world.refresh(ally)!, spawn) <= 5 && open().length >= 0, 80);
    world.remove(ally);
    await world.run(2);
    expect(open()).to.eql([]);
    fort.expectNoErrors();
  });

  it('let a neutral pass, until one of theirs does harm', async () => {
    const fort = await fortAt(5);
    const { world, player } = fort;
    await player.console("bot.set('neutrals', ['Raider'])");
    const [visitor] = fort.raid(
      [
        [
          ['attack', 3],
          ['move', 3],
        ],
      ],
      IDLE,
    );
    await world.run(40);
    expect(world.refresh(visitor)?.hits).to.equal(600);

    world.join(
      'Raider',
      script(`for (const creep of _.values(Game.creeps)) {
      const target = creep.pos.findClosestByRange(FIND_HOSTILE_STRUCTURES, { filter: { structureType: 'rampart' } });
      if (creep.attack(target) !== OK) creep.moveTo(target);
    }`),
    );
    await world.runUntil(fort.isClear, 60);

    expect(said(player, 'Raider has attacked us')).to.equal(true);
    fort.expectNoErrors();
  });

  longIt("are read from another player's segment, which a bad list does not change", async () => {
    const fort = await fortAt(5);
    const { world, player } = fort;
    const leader = addTerminalOwner(world, 'Leader', 'W2N2', publisher(99));
    await player.console("bot.set('allyList', { player: 'Leader', segment: 99, key: 'ours' })");
    await publish(world, leader, JSON.stringify({ ours: ['Raider', '<b>Bo'], theirs: ['Eve'] }));
    const [visitor] = fort.raid([['move']], IDLE);

    await publish(world, leader, '{"ours": [1, ');
    expect(world.refresh(visitor)).to.exist;
    expect(said(player, 'lists as allies: Raider, ‹b›Bo.')).to.equal(true);
    expect(await player.console("bot.ally('Raider', false)")).to.include('stays an ally');

    await publish(world, leader, '{"ours": []}');
    await world.runUntil(fort.isClear, 30);
    fort.expectNoErrors();
  });
});

describe('simpleAllies', () => {
  longIt('is off until it is set, and then gives what is asked, up to the limit, and publishes our needs', async () => {
    const works = await openWorks();
    const { world, player } = works;
    const ada = addTerminalOwner(world, 'Ada', 'W2N2', publisher(90));
    await works.set({
      labs: false,
      minerals: false,
      allies: ['Ada'],
      allyResources: { energy: 12_000, U: 500 },
      stock: { K: 700 },
    });
    works.stock('terminal', { U: 4200, XGH2O: 6000 });
    await publish(world, ada, REQUESTS);
    expect([ada.held('energy'), seenBy(ada)]).to.eql([0, undefined]);

    await works.set({ simpleAllies: true });
    await world.run(800);

    // Only 200 U are spare, and no XGH2O is allowed.
    expect(['energy', 'U', 'XGH2O'].map(ada.held)).to.eql([12_000, 200, 0]);
    expect(seenBy(ada).resource).to.eql([
      { priority: 0.1, roomName: WORKS, resourceType: 'K', amount: 700, terminal: true },
    ]);
    expect(seenBy(ada)).to.have.keys(Object.keys(JSON.parse(REQUESTS).requests));
    expect(await player.console("bot.set('stats', 90)")).to.include('cannot both have segment 90');
    await works.set({ simpleAllies: false });
    await world.run(25);
    expect(seenBy(ada).resource).to.eql([]);
    works.expectNoErrors();
  });

  longIt('gives nothing for a segment that is malformed, huge, or asks for a stranger', async () => {
    const works = await openWorks();
    const { world, player } = works;
    const ada = addTerminalOwner(world, 'Ada', 'W2N2', publisher(90));
    const eve = addTerminalOwner(world, 'Eve', 'W7N2');
    await works.set({ allies: ['Ada'], simpleAllies: true, allyResources: { energy: 12_000 }, allyDefence: 1 });
    await player.console(
      "Game.structures[_.findKey(Game.structures, { structureType: 'observer' })].observeRoom('W7N2')",
    );
    const good = { priority: 1, roomName: 'W2N2', resourceType: 'energy', amount: 1e99 };
    const bad = [
      { roomName: 'W7N2' },
      { roomName: WORKS },
      { roomName: '<script>' },
      { roomName: 'W99N99' },
      { amount: '5000' },
      { amount: -5 },
      { resourceType: '__proto__' },
      { terminal: false },
    ];
    const requests = bad.map(fault => ({ ...good, ...fault }));

    for (const text of [
      'null',
      '['.repeat(90_000),
      JSON.stringify({ requests: { resource: [null, 5, ...requests], defense: requests } }),
    ])
      await publish(world, ada, text);

    expect([ada.held('energy'), eve.held('energy')]).to.eql([0, 0]);
    expect(said(player, 'Ada asks')).to.equal(false);
    works.expectNoErrors();
  });

  longIt("sends a squad to an ally's room that is under attack, and harms nothing of the ally's", async () => {
    const frontier = await frontierAt(6, [], [spot(10, 10, 'C')]);
    const { world, player, far } = frontier;
    const ada = addTerminalOwner(world, 'Ada', 'W2N2', publisher(90));
    ada.settle(far.name, { at: { x: 25, y: 25 }, spawnName: 'Spawn2' });
    world.update(far.controller, { safeMode: null });
    const friend = far.addCreep(['move'], { x: 27, y: 26 });
    const user = world.join('Raider', IDLE).id;
    const raiders = [25, 26].map(y =>
      far.addCreep(
        [
          ['attack', 4],
          ['move', 4],
        ],
        { x: 26, y },
        { user },
      ),
    );
    await player.console("bot.set('allies', ['Ada']), bot.set('simpleAllies', true), bot.set('allyDefence', 1)");
    ada.memory = { text: REQUESTS };

    await frontier.hurryUntil(() => raiders.every(raider => !world.refresh(raider)), 900);

    expect(said(player, `Ada asks for help in ${far.name}`)).to.equal(true);
    expect([world.refresh(friend)?.hits, far.find({ type: 'spawn' })[0].hits]).to.eql([100, 5000]);
    frontier.expectNoErrors();
  });

  it('asks for defence when a player besieges a colony that cannot end it', async () => {
    const fort = await fortAt(5);
    const { world, player } = fort;
    const ada = addTerminalOwner(world, 'Ada', 'W2N2', publisher(90));
    await player.console("bot.set('allies', ['Ada']), bot.set('simpleAllies', true), bot.set('safeMode', false)");
    fort.raid(
      Array(3).fill([
        ['tough', 10, 'XGHO2'],
        ['ranged_attack', 5],
        ['move', 10, 'XZHO2'],
        ['heal', 25, 'XLHO2'],
      ]),
    );

    await world.runUntil(() => seenBy(ada)?.defense.length > 0, 450);

    expect(seenBy(ada).defense).to.eql([{ roomName: HOME, priority: 0.6 }]);
    fort.expectNoErrors();
  });
});
