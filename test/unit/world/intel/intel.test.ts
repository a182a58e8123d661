import { expect } from 'chai';
import type * as Intel from '../../../../src/world/intel/intel';
import { addColony } from '../../support/colony';
import { addRoom, SWEEP_PERIOD, sweepTables, tick, tickToSweep, useGame } from '../../support/game';
import { load } from '../../support/heap';

describe('world/intel/intel', () => {
  useGame();
  const intel = () => load<typeof Intel>('world/intel/intel');
  const column = (room: string) => Number(/\d+/.exec(room));

  function look(ticks = 1) {
    tick(ticks);
    Game.map.getRoomLinearDistance = (a, b) => Math.abs(column(a) - column(b));
    intel().observe();
  }

  function addStranger(room: ReturnType<typeof addRoom>, username: string, type: BodyPartConstant) {
    const properties = { owner: { username }, body: [{ type, hits: 100 }], hits: 100, hitsMax: 100, ticksToLive: 700 };
    return room.add(FIND_HOSTILE_CREEPS, 5, 5, properties);
  }

  it('levels off with 150 rooms scouted, and keeps the nearest', () => {
    addColony('W99N1');
    tickToSweep();
    const sizes = Array.from({ length: 150 }, (_, i) => {
      const room = addRoom(`W${249 - i}N1`);
      room.add(FIND_SOURCES, 10, 10);
      look(SWEEP_PERIOD);
      room.visible = false;
      sweepTables();
      return JSON.stringify(Memory).length;
    });

    expect(sizes[149]).to.be.closeTo(sizes[100], sizes[100] / 50);
    expect(intel().intelOf('W100N1')).to.exist;
    expect(intel().intelOf('W249N1')).to.equal(undefined);
  });

  it("takes keepers' rooms and other players' for harmful, but not an ally's", () => {
    addRoom('W4N4').build(STRUCTURE_KEEPER_LAIR, 9, 9);
    for (const [name, username] of [
      ['W1N1', 'Foe'],
      ['W2N1', 'Friend'],
    ])
      Object.assign(addRoom(name), { controller: { pos: { x: 1, y: 1 }, my: false, owner: { username } } });
    Memory.picket.settings = { allies: ['friend'] };
    look();

    expect(['W4N4', 'W1N1', 'W2N1', 'W9N9'].map(intel().isHarmful)).to.eql([true, true, false, false]);
  });

  it('is not alarmed by a scout', () => {
    addStranger(addRoom('W1N1'), 'Foe', MOVE);
    look();
    expect(intel().isRaided('W1N1')).to.equal(false);
  });

  it('closes a room for as long as an NPC invader may live in it unseen', () => {
    const room = addRoom('W1N1');
    addStranger(room, 'Invader', ATTACK);
    look();
    room.visible = false;

    look(699);
    expect(intel().isRaided('W1N1')).to.equal(true);
    look();
    expect(intel().isRaided('W1N1')).to.equal(false);
  });

  it("opens a room soon after a player's raider is seen to have left, however often it comes", () => {
    const room = addRoom('W1N1');
    const pauses = Array.from({ length: 4 }, () => {
      const raider = addStranger(room, 'Foe', RANGED_ATTACK);
      look();
      room.remove(raider);
      let pause = 0;
      for (; intel().isRaided('W1N1'); pause++) look();
      return pause;
    });

    expect(pauses).to.eql([11, 11, 11, 11]);
  });

  it("takes a player's raider that is out of sight to have moved on after a while", () => {
    const room = addRoom('W1N1');
    addStranger(room, 'Foe', RANGED_ATTACK);
    look();
    room.visible = false;

    look(299);
    expect(intel().isRaided('W1N1')).to.equal(true);
    look();
    expect(intel().isRaided('W1N1')).to.equal(false);
  });

  it('keeps a raided room open only while a colony says that it is passable', () => {
    addStranger(addRoom('W1N1'), 'Foe', RANGED_ATTACK);
    look();
    intel().markPassable('W1N1');
    look();
    expect([intel().isRaided('W1N1'), intel().hostileBodiesIn('W1N1')]).to.eql([false, ['1 ranged_attack']]);

    look(10);
    expect(intel().isRaided('W1N1')).to.equal(true);
  });
});
