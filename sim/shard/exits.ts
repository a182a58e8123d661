// Chooses the exits between rooms. They are chosen before any terrain, so that both sides of a border match.
import { coordinatesOf, OPPOSITE, roomBeyond, type Side, SIDES } from '../geometry/world-map';
import { between, pick, type Random, randomFor, shuffled } from '../util/random';
import { isHighway, kindOf, ROOMS, statusOf } from './layout';

/**
 * The share of borders with no exit. It leaves a claimable room about two and a half open sides, so routes are not
 * straight.
 */
const WALLED_SHARE = 0.4;
/** The share of eligible rooms that are split in two: enough for a few in each sector. */
const SPLIT_SHARE = 0.12;
/** Exits keep this far from the corners, where the wall through a split room ends. */
const FIRST_EXIT = 4;
const LAST_EXIT = 45;
const NARROWEST_EXIT = 3;
/** An exit at least this wide is divided by a wall half of the time. */
const WIDE_EXIT = 18;

/** The diagonal along which a wall parts a room: from the top left corner, or from the bottom left. */
export type Split = 'falling' | 'rising';

/** The sides of the part that lies above each diagonal. */
const UPPER_SIDES: Record<Split, Side[]> = { falling: ['top', 'right'], rising: ['top', 'left'] };

export interface Outline {
  /** How far along each side its exit tiles are. */
  exits: Record<Side, number[]>;
  split?: Split;
}

interface Border {
  room: string;
  side: Side;
  beyond: string;
}

/** Chooses each room's exits and split. Except for closed rooms, all rooms with the same status are connected. */
export function outlineRooms(seed: number, rooms = ROOMS): Map<string, Outline> {
  const random = randomFor(seed, 'exits');
  const outlines = new Map<string, Outline>();
  for (const room of rooms) {
    const split = chooseSplit(room, rooms, random);
    outlines.set(room, { exits: { top: [], right: [], bottom: [], left: [] }, split });
  }
  const borders = rooms
    .flatMap(room => (['right', 'bottom'] as const).map(side => ({ room, side, beyond: roomBeyond(room, side) })))
    .filter(({ beyond }) => outlines.has(beyond));

  const regions = new Regions();
  const partAt = (room: string, side: Side): string => `${room} ${partOf(side, outlines.get(room)?.split)}`;
  /** Returns whether the border joins two regions that were separate. */
  const join = ({ room, side, beyond }: Border): boolean => {
    if (statusOf(room) !== statusOf(beyond)) return false;
    return regions.join(partAt(room, side), partAt(beyond, OPPOSITE[side]));
  };
  const open = new Set(borders.filter(border => isAlwaysOpen(border) || random() >= WALLED_SHARE));
  for (const border of open) join(border);
  // A walled border is opened where a region could not be reached without it.
  for (const border of shuffled(borders, random)) {
    if (join(border)) open.add(border);
  }

  for (const { room, side, beyond } of open) {
    const tiles = chooseExit(room, beyond, random);
    outlines.get(room)?.exits[side].push(...tiles);
    outlines.get(beyond)?.exits[OPPOSITE[side]].push(...tiles);
  }
  return outlines;
}

function chooseSplit(room: string, rooms: readonly string[], random: Random): Split | undefined {
  if (!maySplit(room, rooms)) return undefined;
  if (random() >= SPLIT_SHARE) return undefined;
  return pick<Split>(['falling', 'rising'], random);
}

/** Split rooms never touch each other, or a closed or novice room, so that each part has a side that can be opened. */
function maySplit(room: string, rooms: readonly string[]): boolean {
  if (kindOf(room) !== 'claimable') return false;
  const { x, y } = coordinatesOf(room);
  if ((x + y) % 2 !== 0) return false;
  const around = [room, ...SIDES.map(side => roomBeyond(room, side))];
  const isOpen = (other: string): boolean => rooms.includes(other) && statusOf(other) === 'normal';
  return around.every(isOpen);
}

function partOf(side: Side, split: Split | undefined): 'upper' | 'lower' {
  if (!split || UPPER_SIDES[split].includes(side)) return 'upper';
  return 'lower';
}

function isAlwaysOpen({ room, beyond }: Border): boolean {
  const isInMiddle = (name: string): boolean => ['keeper', 'centre'].includes(kindOf(name));
  return [room, beyond].every(isHighway) || [room, beyond].every(isInMiddle);
}

function run(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

function chooseExit(room: string, beyond: string, random: Random): number[] {
  if (isHighway(room) && isHighway(beyond)) return run(FIRST_EXIT, LAST_EXIT);
  const width = between(NARROWEST_EXIT, LAST_EXIT - FIRST_EXIT, random);
  const first = between(FIRST_EXIT, LAST_EXIT - width + 1, random);
  const tiles = run(first, first + width - 1);
  if (width >= WIDE_EXIT && random() < 0.5) {
    const gap = Math.floor(width / 3);
    tiles.splice(between(NARROWEST_EXIT, width - gap - NARROWEST_EXIT, random), gap);
  }
  return tiles;
}

/** A union-find of the parts of rooms. */
class Regions {
  private readonly parents = new Map<string, string>();

  /** Joins two regions. Returns whether they were separate before. */
  join(a: string, b: string): boolean {
    const first = this.rootOf(a);
    const second = this.rootOf(b);
    if (first === second) return false;
    this.parents.set(first, second);
    return true;
  }

  private rootOf(part: string): string {
    const parent = this.parents.get(part);
    if (parent === undefined) return part;
    const root = this.rootOf(parent);
    this.parents.set(part, root);
    return root;
  }
}
