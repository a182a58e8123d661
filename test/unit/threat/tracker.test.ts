import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import { unpackBody } from '../../../src/rules/body';
import type * as Field from '../../../src/threat/field';
import type * as Tracker from '../../../src/threat/tracker';
import type * as Intel from '../../../src/world/intel/intel';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const ROOM = 'W1N1';
const at = (x: number, y = 20) => ({ room: ROOM, tile: tileAt(x, y) });

describe('threat/tracker', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  const tracker = () => load<typeof Tracker>('threat/tracker');
  const field = () => load<typeof Field>('threat/field').dangerIn(ROOM);
  const kinds = () =>
    tracker()
      .threatsIn(ROOM)
      .map(({ kind }) => kind);

  function look() {
    tick();
    Object.assign(Game, { spawns: {} });
    load<typeof Intel>('world/intel/intel').observe();
    tracker().trackThreats();
  }

  const addHostile = (parts: string, x: number, username = 'Foe') =>
    room.add(FIND_HOSTILE_CREEPS, x, 20, {
      room,
      owner: { username },
      body: unpackBody(parts).map(part => ({ ...part, hits: 100 })),
    });

  beforeEach(() => (room = addRoom(ROOM)));

  it('has no threat and no field for a scout, a healer or an ally', () => {
    Memory.picket.settings = { allies: ['Friend'] };
    addHostile('1 move', 10);
    addHostile('5 heal,5 move', 11);
    addHostile('5 attack,5 move', 12, 'Friend');
    look();

    expect([kinds(), field()]).to.eql([[], null]);
  });

  it('gives each weapon its shape, boosts included', () => {
    addHostile('2 attack UH,1 ranged_attack,1 work,1 claim', 10);
    look();

    expect(
      Object.fromEntries(
        tracker()
          .threatsIn(ROOM)
          .map(({ kind, damage }) => [kind, damage]),
      ),
    ).to.eql({
      melee: [130, 130],
      ranged: [10, 10, 10, 10],
      mass: [10, 10, 4, 1],
      dismantle: [60, 60],
      claim: [0, 0],
    });
    expect([11, 12, 13, 14].map(x => field()?.danger[at(x).tile])).to.eql([130, 10, 10, 0]);
  });

  it('passes over a dismantler and a claimer when it looks for the closest threat to a creep', () => {
    const [, , gunner] = [addHostile('5 work', 11), addHostile('1 claim', 12), addHostile('1 ranged_attack', 30)];
    look();

    expect(tracker().closestThreatTo(at(10))?.source).to.equal(gunner.id);
  });

  it('warns farther ahead of a walker than behind it', () => {
    const walker = addHostile('1 attack,1 move', 19);
    look();
    walker.pos.x++;
    look();

    expect(kinds()).to.eql(['melee', 'lane']);
    expect([15, 25].map(x => field()?.warning[at(x).tile])).to.eql([4, 2]);
  });

  it('warns of a lair only when its keeper is nearly due', () => {
    const lair = room.build(STRUCTURE_KEEPER_LAIR, 20, 20, { ticksToSpawn: 50 });
    look();
    expect(kinds()).to.eql([]);

    lair.ticksToSpawn = 4;
    look();
    expect(field()?.warning[at(23).tile]).to.equal(3);
  });

  it("counts another player's towers that have energy, with their falloff", () => {
    const owner = { username: 'Foe' };
    Object.assign(room, { controller: { pos: { x: 1, y: 1 }, my: false, owner } });
    for (const energy of [0, 500]) room.build(STRUCTURE_TOWER, 10, 20, { owner, my: false, store: { energy } });
    look();

    expect([15, 20, 45].map(x => field()?.danger[at(x).tile])).to.eql([600, 450, 150]);
  });

  it('tracks power creeps and nukes, which no creep can dodge', () => {
    room.add(FIND_HOSTILE_POWER_CREEPS, 10, 20, { room, owner: { username: 'Foe' } });
    room.add(FIND_NUKES, 20, 20, { timeToLand: 5000 });
    look();

    expect([kinds(), field()]).to.eql([['power', 'nuke'], null]);
  });

  it('opens the border with a nuked room after the landing, though no hostile has moved', () => {
    const lookWithExit = (ticks: number) => {
      tick(ticks);
      Object.assign(Game, { spawns: {} });
      Object.assign(Game.map, { describeExits: () => ({ [LEFT]: 'W2N1' }) });
      load<typeof Intel>('world/intel/intel').observe();
      tracker().trackThreats();
    };
    Object.assign(addHostile('1 attack', 30), { hits: 100 });
    lookWithExit(1);
    addRoom('W2N1').add(FIND_NUKES, 20, 20, { timeToLand: 10 });
    lookWithExit(1);
    expect(field()?.danger[at(0).tile]).to.equal(1);

    lookWithExit(10);

    expect(field()?.danger[at(0).tile]).to.equal(0);
  });
});
