import type { Fields, RoomObject } from '../engine/objects';
import type { Query } from '../engine/storage';
import { isInRoom, type Position } from '../geometry/terrain';
import { type BodyPart, describeCreep } from './creeps';
import type { WorldState } from './state';
import { describeSite, describeStructure } from './structures';

/**
 * One room of a world. What is added belongs to the room's owner, unless `fields` names another `user`; `fields` can
 * override any other default too.
 */
export class Room {
  readonly name: string;

  constructor(
    private readonly world: WorldState,
    name: string,
  ) {
    if (world.engine.storage.find('rooms', { _id: name }).length === 0) {
      throw new Error(`There is no room ${name} in this world`);
    }
    this.name = name;
  }

  /** 2,500 digits, row by row. */
  get terrain(): string {
    return this.world.engine.storage.find<{ terrain: string }>('rooms.terrain', { room: this.name })[0].terrain;
  }

  get controller(): RoomObject {
    const [controller] = this.find({ type: 'controller' });
    if (!controller) throw new Error(`${this.name} has no controller`);
    return controller;
  }

  get level(): number {
    return this.find({ type: 'controller' })[0]?.level ?? 0;
  }

  find(query: Query = {}): RoomObject[] {
    return this.world.find({ room: this.name, ...query });
  }

  setLevel(level: number): void {
    const { world, controller } = this;
    const ticksToDowngrade = world.engine.constants.CONTROLLER_DOWNGRADE[level];
    if (!ticksToDowngrade) throw new Error(`A controller's level is 1 to 8, not ${level}`);
    if (!controller.user) throw new Error(`Nobody owns ${this.name}: settle or claim it first`);
    world.update(controller, { level, progress: 0, downgradeTime: world.time + ticksToDowngrade });
  }

  /** Adds any object just as it is given: dropped energy, a nuke, a keeper's lair. */
  add(at: Position, fields: Fields): RoomObject {
    this.check(at);
    const { storage } = this.world.engine;
    storage.activateRoom(this.name);
    // The server stops running a player who owned nothing last tick.
    if (fields.user) storage.update('users', fields.user, { active: true });
    return storage.insert('rooms.objects', { ...fields, room: this.name, x: at.x, y: at.y });
  }

  /** Adds a structure as it is when just built: empty, and with one hit if it is a wall or a rampart. */
  addStructure(type: string, at: Position, { user = this.owner, ...fields }: Fields = {}): RoomObject {
    this.check(at);
    const { engine, time } = this.world;
    const structure = describeStructure(engine, this, { ...describeSite(engine, this, type, at), user }, time);
    if ('user' in structure) this.requireOwner(type, user);
    return this.add(at, { ...structure, ...fields });
  }

  addSite(type: string, at: Position, { user = this.owner, ...fields }: Fields = {}): RoomObject {
    this.check(at);
    this.requireOwner('site', user);
    return this.add(at, { ...describeSite(this.world.engine, this, type, at), user, ...fields });
  }

  /** Turns every site into its structure, except an obstacle that would wall a creep in. */
  finishSites(): void {
    const { OBSTACLE_OBJECT_TYPES } = this.world.engine.constants;
    for (const site of this.find({ type: 'constructionSite' })) {
      const { structureType = '', x, y, user, name } = site;
      const isObstacle = OBSTACLE_OBJECT_TYPES.includes(structureType);
      if (isObstacle && this.find({ type: 'creep', x, y }).length > 0) continue;
      const fields: Fields = { user };
      if (name) fields.name = name;
      this.world.remove(site);
      this.addStructure(structureType, site, fields);
    }
  }

  addCreep(body: readonly BodyPart[], at: Position, { user = this.owner, ...fields }: Fields = {}): RoomObject {
    this.requireOwner('creep', user);
    const { engine, time } = this.world;
    const name = `creep_${this.name}_${at.x}_${at.y}_${time}`;
    return this.add(at, { ...describeCreep(engine.constants, body, time), name, user, ...fields });
  }

  private get owner(): RoomObject['user'] {
    return this.find({ type: 'controller' })[0]?.user;
  }

  private check(at: Position): void {
    if (!isInRoom(at)) throw new Error(`${at.x},${at.y} is not a position in a room`);
  }

  private requireOwner(what: string, user: RoomObject['user']): void {
    if (!user) throw new Error(`Nobody owns ${this.name}, so the ${what} needs a user`);
    if (this.world.engine.storage.find('users', { _id: user }).length === 0) {
      throw new Error(`The ${what}'s user "${user}" has not joined this world`);
    }
  }
}
