import { expect } from 'chai';
import { fillSpawnsAndTowers } from '../../../sim/world/fortress';
import type { Fields, RoomObject } from '../../../sim/engine/objects';
import type { Player, SettleOptions } from '../../../sim/world/player';
import type { Room } from '../../../sim/world/room';
import { POSITIONS, square, TERRAIN_DIGIT, tileOf, walkFrom } from '../../../sim/geometry/terrain';
import { World } from '../../../sim/world/world';
import { PICKET } from './bot';
import { savedWorld } from './saved';

export const HOME = 'W7N3';

/** Sources fill up this often, so income is only even over whole periods. */
export const REGEN_TICKS = 300;

/** Picket in one room of a world. */
export class Colony {
  constructor(
    readonly world: World,
    readonly player: Player,
    readonly room: Room,
  ) {}

  static settle(world: World, name = HOME, options: SettleOptions = {}, modules = PICKET) {
    const player = world.join('Picket', modules);
    return new Colony(world, player, player.settle(name, options));
  }

  get spawn() {
    return this.own('spawn')[0];
  }

  get harvested() {
    return this.player.record.counters.energyHarvested;
  }

  get upgraded() {
    return this.player.record.counters.energyControl;
  }

  own(type: string) {
    return this.player.find({ room: this.room.name, type });
  }

  /** Changes every object of these types in the room. */
  updateAll(types: string[], fields: Fields) {
    for (const object of this.room.find({ type: { $in: types } })) this.world.update(object, fields);
  }

  removeAll(...types: string[]) {
    for (const object of this.room.find({ type: { $in: types } })) this.world.remove(object);
  }

  fillStores() {
    fillSpawnsAndTowers(this.world, this.room);
  }

  /** With free energy, so that nothing waits for the economy. */
  runFedUntil(done: () => unknown, limit: number) {
    return this.world.runUntil(() => (this.fillStores(), done()), limit);
  }

  /** Finishes sites as fast as the bot places them, until it has placed none for a while. */
  async buildAtOnce() {
    await this.world.runUntil(() => this.own('constructionSite').length > 0, 300);
    let lastSite = this.world.time;
    await this.world.runUntil(() => {
      if (this.own('constructionSite').length > 0) lastSite = this.world.time;
      this.room.finishSites();
      return this.world.time - lastSite > 25;
    }, 600);
  }

  /** Plays until energy has been both mined and put into a controller. */
  async worksWithin(ticks: number) {
    const { harvested, upgraded } = this;
    await this.world.runUntil(() => this.harvested > harvested && this.upgraded > upgraded, ticks);
  }

  /** Energy mined over the next whole period. */
  async income() {
    const before = this.harvested;
    await this.world.run(REGEN_TICKS);
    return this.harvested - before;
  }

  /** Tiles that a creep can walk to from the spawn, the nearest first. */
  walkable() {
    const { OBSTACLE_OBJECT_TYPES } = this.world.engine.constants;
    const digits = [...this.room.terrain];
    for (const object of this.room.find({ type: { $in: OBSTACLE_OBJECT_TYPES.filter(type => type !== 'creep') } })) {
      digits[tileOf(object)] = TERRAIN_DIGIT.wall;
    }
    return [...walkFrom(digits.join(''), this.spawn).keys()].slice(1).map(tile => POSITIONS[tile]);
  }

  /** The same, less those with anything on them. */
  freeTiles() {
    const taken = new Set(this.room.find().map(tileOf));
    return this.walkable().filter(position => !taken.has(tileOf(position)));
  }

  reachable(objects: RoomObject[]) {
    const tiles = new Set(this.walkable().map(tileOf));
    return objects.filter(object => square(object, 1).some(position => tiles.has(tileOf(position))));
  }

  expectNoErrors() {
    expect(this.player.record.errors).to.eql([]);
  }
}

const USUAL_INCOME = 'usualIncome';

async function grow() {
  const colony = Colony.settle(await World.open({ raids: false }));
  colony.room.setLevel(3);
  colony.updateAll(['controller'], { safeMode: null, safeModeAvailable: 1 });
  await colony.buildAtOnce();
  // Free energy staffs the colony as fast as its spawn can work.
  for (let tick = 0; tick < 400; tick++) {
    colony.fillStores();
    await colony.world.step();
  }
  const income = await colony.income();
  colony.expectNoErrors();
  colony.world.engine.storage.set(USUAL_INCOME, income);
  return colony.world;
}

/** A copy of a built and staffed colony at RCL 3, out of safe mode, with what it mined in its last period. */
export async function grownColony(modules = PICKET) {
  const world = await World.open({ file: await savedWorld('grown', grow), raids: false });
  const colony = new Colony(world, world.join('Picket', modules), world.room(HOME));
  colony.updateAll(['source'], { energy: 3000 });
  return Object.assign(colony, { usualIncome: Number(world.engine.storage.get(USUAL_INCOME)) });
}
