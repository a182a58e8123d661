import { INVADER, type RoomObject } from '../../../sim/engine/objects';
import type { RoomEvent } from '../../../sim/engine/room-events';
import { Recorder } from '../../../sim/replay/recorder';
import { colonyWithRemote } from './neighbourhood';
import { saveReplay } from './replay-page';
import { script } from './scripts';
import { rangeOf } from './war';

export const HTML = '</script><img src=x onerror="document.title=1">';

/** The game is longer than two chunks of the replay. */
export const AT = { level: 100, order: 150, invader: 380, raid: 410, end: 430 };

export const [TOWER, RAMPART, PILE] = [
  { x: 20, y: 30 },
  { x: 30, y: 10 },
  { x: 40, y: 40 },
];

const RAIDER = script(`
  for (const creep of _.values(Game.creeps)) {
    creep.attack(creep.pos.findClosestByRange(FIND_HOSTILE_CREEPS));
    creep.dismantle(creep.pos.findClosestByRange(FIND_HOSTILE_STRUCTURES));
  }
  throw new Error('<b>bold</b>')`);

async function play() {
  const colony = await colonyWithRemote();
  const { world, room, remote, player } = colony;
  const recorder = new Recorder(world, { asksForReasons: true, asksForOverlays: true });
  const rival = world.join(HTML, RAIDER);
  world.update(room.controller, {
    safeMode: null,
    safeModeAvailable: 0,
    sign: { user: rival.id, text: HTML, time: 1, datetime: 1 },
  });
  world.update(remote.controller, { reservation: { user: player.id, endTime: world.time + 3000 } });
  room.add(PILE, { type: 'energy', resourceType: 'XGHO2', XGHO2: 900 });
  room.addStructure('rampart', RAMPART, { hits: 200_000 });
  const ticks: { creeps: RoomObject[]; spawn: RoomObject; events: RoomEvent[] }[] = [];
  for (let tick = 1; tick <= AT.end; tick++) {
    if (tick === AT.level) room.setLevel(4);
    if (tick === AT.order) player.type("bot.get('allies')");
    if (tick === AT.invader) {
      room.addStructure('tower', TOWER, { store: { energy: 1000 } });
      room.addCreep([['tough', 10], ['move', 11], 'attack'], { x: 35, y: 35 }, { user: INVADER, name: 'invader' });
    }
    if (tick === AT.raid) {
      const miner = colony.own('creep').find(({ name }) => name?.startsWith('miner'))!;
      world.update(miner, { fatigue: 10 });
      room.addCreep(
        [['attack', 30]],
        colony.freeTiles().find(tile => rangeOf(tile, miner) === 1)!,
        { user: rival.id, name: HTML },
      );
      room.addCreep([['work', 40]], { ...RAMPART, x: RAMPART.x + 1 }, { user: rival.id, name: 'dismantler' });
    }
    await world.step();
    const creeps = world.find({ type: 'creep', spawning: false, room: { $in: [room.name, remote.name] } });
    ticks[tick] = { creeps, spawn: colony.spawn, events: world.engine.events };
  }
  const file = await saveReplay(recorder, HTML);
  const consoleLines = [await player.console('bot.status()'), ...player.record.log.map(({ text }) => text)];
  return { file, ticks, consoleLines, exit: { x: 0, y: colony.exit.y } };
}

let played: ReturnType<typeof play> | undefined;

/** The replay of a young colony with a remote, a new level, an invader and a raid, and what the engine had at each tick. */
export const eventfulGame = () => (played ??= play());
