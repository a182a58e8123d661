// Bases as other bots and players leave them, generated from a seed.
import constants from '@screeps/common/lib/constants.js';
import { seeded } from '../../../src/grid/random';
import { chooseFirstSpawn } from '../../../sim/geometry/first-spawn';
import { fillSpawnsAndTowers } from '../../../sim/world/fortress';
import type { Modules } from '../../../sim/world/modules';
import type { RoomObject } from '../../../sim/engine/objects';
import {
  distanceToEdge,
  groundAt,
  POSITIONS,
  square,
  tileOf,
  walkFrom,
  type Position,
} from '../../../sim/geometry/terrain';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { Colony } from './colony';
import { rangeOf } from './war';

export interface Style {
  room: string;
  level: number;
  /** A bunker is packed round its storage, with a sealed tile in its middle; a loose base is strewn about. */
  shape: 'bunker' | 'loose';
  /** How far a link stands from the storage, the controller and each source, if there is one. */
  links: { storage?: number; controller?: number; sources?: number };
  hasWall: boolean;
  hasContainers: boolean;
  hasGoods: boolean;
}

export const PLAIN: Style = {
  room: 'W7N4',
  level: 8,
  shape: 'loose',
  links: { storage: 2, controller: 2, sources: 2 },
  hasWall: false,
  hasContainers: true,
  hasGoods: false,
};

const ROOMS = ['W7N3', 'W7N4', 'W8N3', 'W2N8', 'W5N8', 'W8N7', 'W4N8', 'W2N5', 'W7N2'];

export function styleOf(seed: number): Style {
  const random = seeded(seed * 7919);
  const pick = <T>(...choices: T[]) => choices[Math.floor(random() * choices.length)];
  return {
    room: ROOMS[seed % ROOMS.length],
    level: pick(8, 8, 8, 7, 6),
    shape: seed % 2 ? 'bunker' : 'loose',
    links: {
      storage: pick(undefined, 2, 2, 4),
      controller: pick(undefined, 2, 3, 4, 6),
      sources: pick(undefined, 2, 2, 4),
    },
    hasWall: pick(true, false),
    hasContainers: pick(true, true, false),
    hasGoods: true,
  };
}

const SAVINGS: Record<string, Record<string, number>> = {
  storage: {
    power: 40_000,
    H: 60_000,
    O: 30_000,
    U: 5000,
    G: 6000,
    XGH2O: 9000,
    silicon: 8000,
    battery: 5000,
    wire: 4000,
  },
  terminal: { Z: 90_000, utrium_bar: 12_000, ops: 9000, device: 300 },
  factory: { metal: 2000, zynthium_bar: 900 },
  powerSpawn: { power: 70 },
  lab: { XUH2O: 1200 },
  container: { K: 700 },
};

/** All that a player holds but energy, which is spent, and the room's own mineral, which is dug. */
export function savingsIn({ room }: Colony) {
  const [{ mineralType }] = room.find({ type: 'mineral' });
  const totals: Record<string, number> = {};
  for (const { store = {} } of room.find({ type: { $nin: ['tombstone', 'ruin', 'nuker'] } }))
    for (const [resource, amount] of Object.entries(store))
      if (resource !== 'energy' && amount > 0) totals[resource] = (totals[resource] ?? 0) + amount;
  return { totals, dug: String(mineralType) };
}

/** Picket is pushed to an account that has this base. No tick has been played yet. */
export async function foreignBase(style: Style, seed = 1, modules: Modules = PICKET) {
  const { level, shape, links } = style;
  const random = seeded(seed);
  const world = await World.open({ raids: false });
  const player = world.join('Picket', modules, { cpu: 100 });
  const room = player.claim(style.room);
  room.setLevel(level);
  const { terrain, controller } = room;
  const sources = room.find({ type: 'source' });
  const natural = [controller, ...sources, ...room.find({ type: 'mineral' })];
  const centre = chooseFirstSpawn(terrain, [controller, ...sources])!;
  const walk = walkFrom(terrain, centre);
  const allowed = (type: string) => constants.CONTROLLER_STRUCTURES[type][level];

  const taken = new Set(natural.map(tileOf));
  const built: RoomObject[] = [];
  const isFree = (at: Position) => walk.has(tileOf(at)) && distanceToEdge(at) > 2 && !taken.has(tileOf(at));
  function build(type: string, at: Position | undefined) {
    if (!at || built.filter(other => other.type === type).length >= allowed(type)) return;
    const goods = style.hasGoods ? SAVINGS[type] : {};
    const energy = { storage: 560_000, terminal: 40_000, powerSpawn: 5000, lab: 2000 }[type] ?? 0;
    const hasStore = type in SAVINGS;
    built.push(room.addStructure(type, at, hasStore ? { store: { energy, ...goods } } : {}));
    taken.add(tileOf(at));
  }
  /** On the dark squares of a chessboard and clear of rock, a structure blocks no way. */
  const isPlot = (at: Position) =>
    isFree(at) &&
    (at.x + at.y + centre.x + centre.y) % 2 === 0 &&
    square(at, 1).every(near => groundAt(terrain, near) !== 'wall') &&
    natural.every(object => rangeOf(object, at) > 1);
  const shuffled = (tiles: Position[]) =>
    tiles
      .map(at => ({ at, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ at }) => at);
  const atRange = (from: Position, distance: number | undefined, suits = isPlot) => {
    const steps = walkFrom(terrain, from);
    return shuffled(
      POSITIONS.filter(at => rangeOf(at, from) === distance && steps.get(tileOf(at)) === distance && suits(at)),
    )[0];
  };

  const core = ['storage', 'spawn', 'terminal', 'tower', 'powerSpawn', 'tower', 'factory', 'spawn'];
  const ring = square(centre, 1).filter(at => rangeOf(at, centre) === 1);
  if (shape === 'bunker') {
    core.forEach((type, i) => build(type, ring[i]));
    for (const at of square(centre, 2)) taken.add(tileOf(at));
  } else build('storage', centre);
  const [storage] = built;
  build('link', atRange(storage, links.storage));
  build('link', atRange(controller, links.controller));
  for (const source of sources) build('link', atRange(source, links.sources));
  for (const [i, object] of style.hasContainers ? [controller, ...sources].entries() : [])
    build('container', atRange(object, i ? 1 : 2, isFree));

  const near = POSITIONS.filter(isPlot).sort((a, b) => walk.get(tileOf(a))! - walk.get(tileOf(b))!);
  const plots = shape === 'bunker' ? near : shuffled(near.slice(0, 200));
  const nextPlot = () => plots.find(isFree);
  for (const type of [...core, 'spawn', 'nuker', 'observer', ...Array<string>(6).fill('tower')])
    build(type, nextPlot());
  const firstLab = nextPlot()!;
  for (const at of POSITIONS.filter(isPlot)
    .sort((a, b) => rangeOf(a, firstLab) - rangeOf(b, firstLab))
    .slice(0, 10))
    build('lab', at);
  for (let i = 0; i < 60; i++) build('extension', nextPlot());
  if (style.hasContainers) build('container', nextPlot());
  // The links that are left over stand anywhere, so that Picket cannot add its own.
  for (let i = 0; i < 6; i++)
    build(
      'link',
      shuffled(POSITIONS.filter(at => isPlot(at) && [controller, storage].every(object => rangeOf(at, object) > 7)))[0],
    );

  for (const [i, at] of style.hasWall
    ? POSITIONS.filter(at => rangeOf(at, centre) === 12 && isFree(at)).entries()
    : []) {
    const isWall = i % 4 === 0 && isPlot(at);
    built.push(
      room.addStructure(isWall ? 'constructedWall' : 'rampart', at, {
        hits: 3_000_000,
        isPublic: !isWall && i % 7 === 0,
      }),
    );
  }
  fillSpawnsAndTowers(world, room);
  return Object.assign(new Colony(world, player, room), {
    built,
    freePlot: () => plots.find(at => isFree(at) && room.find({ type: 'creep', ...at }).length === 0)!,
    /** What it was given that no longer stands. */
    demolished: () => built.filter(structure => !world.refresh(structure)),
    printed: () => player.record.log.map(({ text }) => text).join('\n'),
  });
}
