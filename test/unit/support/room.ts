import sinon from 'sinon';
import './constants';

export interface MockObject {
  id: string;
  pos: { x: number; y: number; roomName: string };
  name?: string;
  [property: string]: unknown;
}

let lastId = 0;

/** A room that holds what a test puts in it, and has no rules. */
export class MockRoom {
  visible = true;
  /** By y * 50 + x, in the game's codes. */
  readonly terrain = new Uint8Array(2500);
  readonly visual = {
    text: sinon.fake(),
    rect: sinon.fake(),
    circle: sinon.fake(),
    line: sinon.fake(),
    getSize: () => 0,
  };
  events: object[] = [];
  /** The rooms next door, by the game's directions. */
  exits: ExitsInformation = {};
  private objects: { kind: FindConstant; object: MockObject }[] = [];

  constructor(readonly name: string) {}

  /** Adds something for `find(kind)` to return. */
  add(kind: FindConstant, x: number, y: number, properties: object = {}) {
    const object: MockObject = { id: `id${++lastId}`, pos: { x, y, roomName: this.name }, ...properties };
    this.objects.push({ kind, object });
    return object;
  }

  build(structureType: StructureConstant, x: number, y: number, properties: object = {}) {
    return this.add(FIND_STRUCTURES, x, y, { structureType, hits: 1000, isActive: () => true, ...properties });
  }

  addCreep(name: string, x: number, y: number, parts: BodyPartConstant[] = [MOVE], properties: object = {}) {
    const body = parts.map(type => ({ type, hits: 100 }));
    const hits = parts.length * 100;
    const healthy = { hits, hitsMax: hits, fatigue: 0, spawning: false, store: {} };
    return this.add(FIND_MY_CREEPS, x, y, {
      name,
      body,
      room: this,
      owner: { username: 'Me' },
      ...healthy,
      ...properties,
    });
  }

  remove(gone: MockObject) {
    this.objects = this.objects.filter(({ object }) => object !== gone);
  }

  find(wanted: FindConstant) {
    return this.objects.filter(({ kind }) => kind === wanted).map(({ object }) => object);
  }

  byId(id: string) {
    return this.objects.find(({ object }) => object.id === id)?.object;
  }

  getEventLog() {
    return this.events;
  }

  getTerrain() {
    return { getRawBuffer: () => this.terrain.slice() };
  }
}
