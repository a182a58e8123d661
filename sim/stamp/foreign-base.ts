// Bases as other bots and players leave them.
import _ from 'lodash';
import type { RoomObject } from '../engine/objects';
import { chooseFirstSpawn } from '../geometry/first-spawn';
import {
  distanceToEdge,
  groundAt,
  type Position,
  POSITIONS,
  rangeBetween,
  square,
  tileOf,
  walkFrom,
} from '../geometry/terrain';
import { pick, type Random, shuffled } from '../util/random';
import { fillSpawnsAndTowers } from '../world/fortress';
import type { Room } from '../world/room';
import type { World } from '../world/world';

export interface Style {
  /** A bunker is packed round its storage, with a sealed tile in its middle; a loose base is spread out. */
  shape: 'bunker' | 'loose';
  /** How far a link stands from the storage, the controller and each source, if there is one. */
  links: { storage?: number; controller?: number; sources?: number };
  hasWall: boolean;
  hasContainers: boolean;
  /** What each type of structure holds. */
  stores?: Record<string, Record<string, number>>;
}

export const randomStyle = (shape: Style['shape'], random: Random): Style => ({
  shape,
  links: {
    storage: pick([undefined, 2, 2, 4], random),
    controller: pick([undefined, 2, 3, 4, 6], random),
    sources: pick([undefined, 2, 2, 4], random),
  },
  hasWall: pick([true, false], random),
  hasContainers: pick([true, true, false], random),
});

const CORE = ['storage', 'spawn', 'terminal', 'tower', 'powerSpawn', 'tower', 'factory', 'spawn'];

/** A loose base is spread over this many of the nearest plots. */
const LOOSE_PLOTS = 200;

const WALL = { range: 12, hits: 3_000_000 };

/** A link that is farther than this from the storage and the controller serves neither. */
const USELESS_RANGE = 7;

/** Builds in a claimed room, as much as its RCL allows. */
export class ForeignBase {
  readonly built: RoomObject[] = [];
  private readonly terrain: string;
  private readonly natural: RoomObject[];
  private readonly centre: Position;
  private readonly walk: Map<number, number>;
  private readonly taken: Set<number>;
  private plots: Position[] = [];

  constructor(
    private readonly world: World,
    private readonly room: Room,
    private readonly style: Style,
    private readonly random: Random,
  ) {
    const goals = [room.controller, ...room.find({ type: 'source' })];
    const centre = chooseFirstSpawn(room.terrain, goals);
    if (!centre) throw new Error(`${room.name} has no open ground for a base`);
    this.terrain = room.terrain;
    this.natural = [...goals, ...room.find({ type: 'mineral' })];
    this.centre = centre;
    this.walk = walkFrom(this.terrain, centre);
    this.taken = new Set(this.natural.map(tileOf));
    this.buildCore();
    this.buildBeside(goals);
    this.buildOnPlots();
    if (style.hasWall && room.level > 1) this.buildWall();
    fillSpawnsAndTowers(world, room);
  }

  /** The plots on which nothing has been built, in the order in which they would be used. */
  get freePlots(): Position[] {
    return this.plots.filter(this.isFree);
  }

  private readonly isFree = (at: Position): boolean => {
    if (distanceToEdge(at) <= 2) return false;
    const tile = tileOf(at);
    return this.walk.has(tile) && !this.taken.has(tile);
  };

  /** On the dark squares of a chessboard and clear of rock, a structure blocks no way. */
  private readonly isPlot = (at: Position): boolean => {
    const isDarkSquare = (at.x + at.y + this.centre.x + this.centre.y) % 2 === 0;
    if (!isDarkSquare || !this.isFree(at)) return false;
    const touchesRock = square(at, 1).some(near => groundAt(this.terrain, near) === 'wall');
    if (touchesRock) return false;
    return this.natural.every(object => rangeBetween(object, at) > 1);
  };

  private build(type: string, at: Position | undefined): void {
    const allowed = this.world.engine.constants.CONTROLLER_STRUCTURES[type][this.room.level];
    const count = this.built.filter(other => other.type === type).length;
    if (!at || count >= allowed) return;
    const store = this.style.stores?.[type];
    this.built.push(this.room.addStructure(type, at, store ? { store } : {}));
    this.taken.add(tileOf(at));
  }

  private atRange(from: Position, range: number | undefined, suits = this.isPlot): Position | undefined {
    const steps = walkFrom(this.terrain, from);
    const ring = POSITIONS.filter(at => rangeBetween(at, from) === range && steps.get(tileOf(at)) === range);
    return shuffled(ring.filter(suits), this.random)[0];
  }

  private buildCore(): void {
    const { centre } = this;
    if (this.style.shape === 'loose') {
      this.build('storage', centre);
      return;
    }
    const ring = square(centre, 1).filter(at => rangeBetween(at, centre) === 1);
    CORE.forEach((type, index) => this.build(type, ring[index]));
    for (const at of square(centre, 2)) this.taken.add(tileOf(at));
  }

  private buildBeside([controller, ...sources]: readonly RoomObject[]): void {
    const { links, hasContainers } = this.style;
    this.build('link', this.atRange(this.built[0] ?? this.centre, links.storage));
    this.build('link', this.atRange(controller, links.controller));
    for (const source of sources) this.build('link', this.atRange(source, links.sources));
    if (!hasContainers) return;
    this.build('container', this.atRange(controller, 2, this.isFree));
    for (const source of sources) this.build('container', this.atRange(source, 1, this.isFree));
  }

  private buildOnPlots(): void {
    const near = _.sortBy(POSITIONS.filter(this.isPlot), at => this.walk.get(tileOf(at)));
    if (this.style.shape === 'bunker') this.plots = near;
    else this.plots = shuffled(near.slice(0, LOOSE_PLOTS), this.random);
    for (const type of [...CORE, 'spawn', 'nuker', 'observer']) this.buildOnNextPlots(type, 1);
    this.buildOnNextPlots('tower', 6);
    this.buildLabs();
    this.buildOnNextPlots('extension', 60);
    if (this.style.hasContainers) this.buildOnNextPlots('container', 1);
    this.buildUselessLinks();
  }

  private buildOnNextPlots(type: string, most: number): void {
    for (let count = 0; count < most; count++) this.build(type, this.plots.find(this.isFree));
  }

  private buildLabs(): void {
    const firstLab = this.plots.find(this.isFree) ?? this.centre;
    const forLabs = _.sortBy(POSITIONS.filter(this.isPlot), at => rangeBetween(at, firstLab));
    for (const at of forLabs.slice(0, 10)) this.build('lab', at);
  }

  /** The links that are left over stand anywhere, so that the bot cannot add its own. */
  private buildUselessLinks(): void {
    const served = [this.room.controller, this.built[0]];
    const isUseless = (at: Position): boolean => served.every(object => rangeBetween(at, object) > USELESS_RANGE);
    for (let count = 0; count < 6; count++) {
      const plots = POSITIONS.filter(this.isPlot).filter(isUseless);
      this.build('link', shuffled(plots, this.random)[0]);
    }
  }

  /** Mostly ramparts, and some of those open to all. */
  private buildWall(): void {
    const ring = POSITIONS.filter(at => rangeBetween(at, this.centre) === WALL.range && this.isFree(at));
    ring.forEach((at, index) => {
      const isWall = index % 4 === 0 && this.isPlot(at);
      const fields = { hits: WALL.hits, isPublic: !isWall && index % 7 === 0 };
      const type = isWall ? 'constructedWall' : 'rampart';
      this.built.push(this.room.addStructure(type, at, fields));
    });
  }
}
