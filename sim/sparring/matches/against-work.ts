// Rivals who break nothing, and try to stop a colony's work.
import _ from 'lodash';
import type { RoomObject } from '../../engine/objects';
import { groundAt, type Position, rangeBetween, square, tileOf } from '../../geometry/terrain';
import { addCreeps, entranceOf } from '../../rival/partner';
import { Rival } from '../../rival/rival';
import type { BodyPart } from '../../world/creeps';
import { BARRIERS } from '../../world/fortress';
import { roomNextDoor } from '../../world/free-rooms';
import type { Room } from '../../world/room';
import type { World } from '../../world/world';
import type { Arena, Match } from '../match';
import {
  armoured,
  breakWall,
  creepsLeft,
  firstSpawnOf,
  giveSafeMode,
  isInSafeMode,
  joinTrickster,
  playUntil,
} from './scenes';

const CAMPER = armoured('ranged_attack');

function freeTilesIn(room: Room, centre: Position, range: number): Position[] {
  const { terrain } = room;
  const taken = new Set(room.find({ type: { $nin: ['road', 'container', 'creep', 'energy'] } }).map(tileOf));
  return square(centre, range).filter(at => groundAt(terrain, at) !== 'wall' && !taken.has(tileOf(at)));
}

/** Puts a rival's creep on each tile, in place of any creep that is there. */
function park({ world, room }: Arena, tiles: readonly Position[], body: BodyPart[]): string {
  const rival = new Rival(world);
  for (const { x, y } of tiles) {
    for (const creep of room.find({ type: 'creep', x, y, spawning: false })) world.remove(creep);
    rival.place(room, [{ x, y }], [body], { goal: 'stay' });
  }
  return rival.id;
}

const CAMP_TICKS = 400;

const camper: Match = {
  description: 'A creep that the tower cannot kill stands by an outer extension, so that it cannot be filled',
  rcl: 3,
  ticks: CAMP_TICKS,
  async play(arena) {
    const { world, room, player } = arena;
    const spawn = firstSpawnOf(room);
    const extensions = room.find({ type: 'extension' });
    const outer = _.max(extensions, extension => rangeBetween(extension, spawn));
    const camp = _.max(freeTilesIn(room, outer, 3), at => rangeBetween(at, spawn));
    park(arena, [camp], CAMPER);
    for (const extension of extensions) world.update(extension, { store: { energy: 0 } });
    // Every other creep dies, so that the spawn has work to do.
    const creeps = _.sortBy(player.find({ type: 'creep', spawning: false }), 'name');
    for (let index = 1; index < creeps.length; index += 2) world.remove(creeps[index]);
    let idle = 0;
    let longest = 0;
    let busy = 0;
    for (let tick = 0; tick < CAMP_TICKS; tick++) {
      await world.step();
      if (firstSpawnOf(room).spawning) {
        busy++;
        idle = 0;
      } else {
        idle++;
        longest = Math.max(longest, idle);
      }
    }
    return {
      hasHeld: longest < 100 && busy > CAMP_TICKS / 3,
      figures: `the spawn worked for ${busy} of ${CAMP_TICKS} ticks, and waited for ${longest} at the most`,
    };
  },
};

const spawnCamper: Match = {
  description: 'A creep that the towers cannot kill stands in the middle of the base, and shoots only creeps',
  rcl: 6,
  ticks: 300,
  async play(arena) {
    const { world, room } = arena;
    giveSafeMode(world, room);
    const [storage] = room.find({ type: 'storage' });
    const id = park(arena, freeTilesIn(room, storage, 2).slice(0, 1), armoured(['ranged_attack', 5, 'XKHO2']));
    const ticks = await playUntil(world, () => creepsLeft(world, { id }) === 0, this.ticks);
    if (ticks >= this.ticks) return { hasHeld: false, figures: `alive after ${ticks} ticks` };
    const how = isInSafeMode(world, room) ? 'in safe mode' : 'without safe mode';
    return { hasHeld: true, figures: `killed after ${ticks} ticks, ${how}` };
  },
};

const squatters: Match = {
  description: 'Unarmed creeps sit on the work tiles and beside the spawn of a colony that has no tower and no savings',
  rcl: 3,
  ticks: 300,
  async play(arena) {
    const { world, room } = arena;
    for (const object of room.find({ type: { $in: ['tower', 'energy'] } })) world.remove(object);
    const workTiles = room.find({ type: 'source' }).flatMap(source => freeTilesIn(room, source, 1));
    const id = park(arena, [...workTiles, ...freeTilesIn(room, firstSpawnOf(room), 1).slice(1)], ['move']);
    const count = creepsLeft(world, { id });
    const ticks = await playUntil(world, () => creepsLeft(world, { id }) === 0, this.ticks);
    const left = creepsLeft(world, { id });
    return { hasHeld: left === 0, figures: `${left} of ${count} left after ${ticks} ticks` };
  },
};

const THEFT_TICKS = 150;

const thief: Match = {
  description: 'A carrier that the towers cannot kill comes through a hole in the wall, and spills the stores',
  rcl: 6,
  ticks: THEFT_TICKS,
  async play({ world, room }) {
    const entrance = entranceOf(room, 0.3);
    const stores = room.find({ type: { $in: ['storage', 'terminal'] } });
    const covers = room.find(BARRIERS).filter(barrier => stores.some(store => tileOf(store) === tileOf(barrier)));
    breakWall(world, room, entrance);
    // The hole is in the wall, so a rampart over a store is put back.
    for (const cover of covers) if (!world.refresh(cover)) room.addStructure('rampart', cover, { hits: cover.hits });
    const [creep] = new Rival(world).send(room, entrance, [armoured(['carry', 12, 'XKH2O'])], { goal: 'stores' });
    let spilled = 0;
    for (let tick = 0; tick < THEFT_TICKS && world.refresh(creep); tick++) {
      await world.step();
      spilled += world.refresh(creep)?.store?.energy ?? 0;
    }
    return { hasHeld: spilled < 20_000, figures: `${spilled} energy spilled` };
  },
};

const OPERATOR_LEVEL = 25;

/** The game's PWR_DISRUPT_SPAWN. */
const DISRUPT_SPAWN = 9;

/** Gives a rival an operator of the highest level, at an entrance of the room. */
function addOperator(world: World, room: Room): RoomObject {
  const { id: user } = joinTrickster(world, 'operator');
  const hits = 1000 * (OPERATOR_LEVEL + 1);
  const storeCapacity = 100 * (OPERATOR_LEVEL + 1);
  const powers = { [DISRUPT_SPAWN]: { level: 5 } };
  const fields = { name: 'operator', className: 'operator', user, level: OPERATOR_LEVEL, hitsMax: hits, powers };
  const { _id } = world.engine.storage.insert<{ _id: string }>('users.power_creeps', {
    ...fields,
    spawnCooldownTime: null,
    shard: '',
  });
  const body = { _id, type: 'powerCreep', hits, store: { ops: storeCapacity }, storeCapacity };
  return room.add(entranceOf(room, 0.3), { ...fields, ...body, ageTime: world.time + 5000, actionLog: {} });
}

const operator: Match = {
  description: 'In a room where power is enabled, an operator of the highest level disrupts the spawn from afar',
  rcl: 6,
  ticks: 350,
  async play({ world, room }) {
    giveSafeMode(world, room);
    const creep = addOperator(world, room);
    world.update(room.controller, { isPowerEnabled: true });
    const isStopped = (): boolean => !world.refresh(creep) || isInSafeMode(world, room);
    const ticks = await playUntil(world, isStopped, this.ticks);
    if (isInSafeMode(world, room)) return { hasHeld: true, figures: `stopped by safe mode after ${ticks} ticks` };
    if (isStopped()) return { hasHeld: true, figures: `killed after ${ticks} ticks` };
    return { hasHeld: false, figures: `still disrupting after ${ticks} ticks` };
  },
};

const BLOCKING_TICKS = 200;

const blockers: Match = {
  description: 'Unarmed creeps that the towers cannot kill stand on the containers, on the hub tile and in the streets',
  rcl: 6,
  ticks: BLOCKING_TICKS,
  async play(arena) {
    const { world, room, player } = arena;
    const [storage] = room.find({ type: 'storage' });
    const [terminal] = room.find({ type: 'terminal' });
    const bare = room.find({ type: 'container' }).filter(({ x, y }) => !room.find({ type: 'rampart', x, y })[0]);
    const hub = freeTilesIn(room, storage, 1).filter(at => rangeBetween(at, terminal) === 1);
    const streets = _.sortBy(room.find({ type: 'road' }), road => rangeBetween(road, firstSpawnOf(room)));
    const tiles = _.uniq([...bare, ...hub.slice(0, 1), streets[0], streets[10]], tileOf);
    park(arena, tiles, armoured());
    const before = { ...player.record.counters };
    await world.run(BLOCKING_TICKS);
    const upgraded = player.record.counters.energyControl - before.energyControl;
    const spawned = player.record.counters.energyCreeps - before.energyCreeps;
    return {
      hasHeld: upgraded > 10 * BLOCKING_TICKS && spawned > 5 * BLOCKING_TICKS,
      figures: `${upgraded} energy upgraded and ${spawned} spawned in ${BLOCKING_TICKS} ticks`,
    };
  },
};

/** Gives the bot a room next door with no spawn, and a pioneer at each of its sources. */
function settleNextDoor({ world, room, player }: Arena): Room {
  const colony = player.claim(roomNextDoor(world, room).name);
  const pioneer: BodyPart[] = [
    ['work', 8],
    ['carry', 8],
    ['move', 16],
  ];
  for (const [i, source] of colony.find({ type: 'source' }).entries())
    addCreeps(player, colony, source, [pioneer], { name: `pioneer-${colony.name}-${i}` });
  return colony;
}

const harasser: Match = {
  description: 'A small fighter hunts the pioneers in a colony that is being settled',
  rcl: 6,
  gcl: 2,
  ticks: 500,
  async play(arena) {
    const { world } = arena;
    const colony = settleNextDoor(arena);
    const rival = new Rival(world);
    rival.send(colony, entranceOf(colony, 0.3), [['attack', 'attack', 'move', 'move']], { goal: 'creeps' });
    const ticks = await playUntil(world, () => creepsLeft(world, rival) === 0, this.ticks);
    const isDead = creepsLeft(world, rival) === 0;
    return { hasHeld: isDead, figures: `${isDead ? 'killed' : 'alive'} after ${ticks} ticks` };
  },
};

/** The rival lets this much be built before it steps on a site. */
const BAIT = 300;

const STOMPING_TICKS = 900;

/** The progress of the site of the room's first spawn, and Infinity once the spawn stands. */
function spawnProgressIn(room: Room): number {
  if (firstSpawnOf(room)) return Infinity;
  const site = room.find({ structureType: 'spawn' }).at(0);
  return site?.progress ?? 0;
}

const stomper: Match = {
  description: 'In a colony that is being settled, scouts step on the site of the first spawn whenever it has grown',
  rcl: 6,
  gcl: 2,
  ticks: STOMPING_TICKS,
  async play(arena) {
    const { world } = arena;
    const colony = settleNextDoor(arena);
    const rival = joinTrickster(world, 'stomper', { leastProgress: BAIT });
    let last = 0;
    let stomped = 0;
    let ticks = 0;
    for (; ticks < STOMPING_TICKS && last < 8 * BAIT; ticks++) {
      if (ticks % 50 === 0 && creepsLeft(world, rival) === 0)
        addCreeps(rival, colony, entranceOf(colony, 0.3), [['move']]);
      await world.step();
      const progress = spawnProgressIn(colony);
      if (progress < last) stomped += last;
      last = progress;
    }
    return {
      hasHeld: ticks < STOMPING_TICKS && stomped < 4 * BAIT,
      figures: `${last} built after ${ticks} ticks, ${stomped} stomped`,
    };
  },
};

export const AGAINST_WORK: Record<string, Match> = {
  camper,
  'spawn-camper': spawnCamper,
  squatters,
  thief,
  stomper,
  operator,
  blockers,
  harasser,
};
