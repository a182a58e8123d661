import { expect } from 'chai';
import fc from 'fast-check';
import '../support/constants';
import type * as Board from '../../../src/logistics/board';
import type * as Carrier from '../../../src/logistics/carrier';
import { type Entry, offerAt, requestAt } from '../../../src/logistics/entries';
import type * as Matching from '../../../src/logistics/matching';
import type * as Stores from '../../../src/logistics/stores';
import type * as Trips from '../../../src/logistics/trips';
import { addColony, addCreep, addStore, colonyOf, unitOf } from '../support/colony';
import { tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { check } from '../support/properties';

describe('logistics/matching', () => {
  useGame();
  let room: ReturnType<typeof addColony>['room'];
  let entries: Entry[];
  let orders: Record<string, object>;

  beforeEach(() => {
    ({ room } = addColony());
    entries = [];
    orders = {};
  });

  const storage = (held = {}, capacity = 1e6) => addStore(room, STRUCTURE_STORAGE, 20, 20, capacity, held);
  const terminal = (held = {}, capacity = 3e5) => addStore(room, STRUCTURE_TERMINAL, 22, 20, capacity, held);
  const carrier = (name: string, holds = {}, x = 30, y = 30) => addCreep(room, name, { x, y, holds, memory: {} });

  function ask(type: StructureConstant, resource: ResourceConstant, amount: number, priority = 1, x = 10) {
    const holder = addStore(room, type, x, 10, 3000);
    entries.push({ ...requestAt(holder, resource, priority, amount), fetch: 'stores' });
    return holder;
  }

  function offer(resource: ResourceConstant, amount: number, priority = 7, mayDrop = false) {
    const holder = addStore(room, STRUCTURE_CONTAINER, 10, 35, 2000, { [resource]: amount });
    entries.push({ ...offerAt(holder, resource, priority, amount), mayDrop });
  }

  function nextTick() {
    tick();
    Object.assign(Game, { market: { orders } });
  }

  /** Runs every carrier for a tick, and gives the trips that they are then on. */
  function trips() {
    nextTick();
    const colony = colonyOf();
    load<typeof Board>('logistics/board').setPosters(colony, [{ zone: 'field', post: () => entries }]);
    return Object.keys(Game.creeps).map(name => {
      load<typeof Carrier>('logistics/carrier').carry(unitOf(name), colony, { zones: () => ['field'] });
      const trip = load<typeof Trips>('logistics/trips').tripOf(unitOf(name), colony);
      const ends = [trip?.offer && `from ${trip.offer.label}`, trip?.request && `to ${trip.request.label}`];
      return trip ? [trip.amount, trip.resource, ...ends].filter(Boolean).join(' ') : 'none';
    });
  }

  describe('priorities', () => {
    it('takes a load to the most urgent request for it, and of those to the nearest', () => {
      carrier('Ann');
      nextTick();
      const anyRequest = fc.record({
        x: fc.nat(49),
        y: fc.nat(49),
        priority: fc.nat(3),
        amount: fc.nat(2),
        resource: fc.constantFrom(RESOURCE_OXYGEN, RESOURCE_HYDROGEN, undefined),
      });
      check(
        fc.property(fc.array(anyRequest), all => {
          const requests = all.map(({ x, y, priority, amount, resource }, i) =>
            requestAt({ id: `${i}`, pos: { x, y, roomName: room.name } } as never, resource, priority, amount),
          );
          const steps = ({ x, y }: (typeof all)[0]) => Math.max(Math.abs(x - 30), Math.abs(y - 30));
          const [best] = all
            .filter(({ amount, resource }) => amount > 0 && resource !== RESOURCE_HYDROGEN)
            .sort((a, b) => a.priority - b.priority || steps(a) - steps(b));
          const matching = { unit: unitOf('Ann'), colony: colonyOf(), entries: requests, others: [] };
          const chosen = load<typeof Matching>('logistics/matching').chooseRequest(matching, requests, RESOURCE_OXYGEN);
          expect(chosen).to.equal(requests[all.indexOf(best)]);
        }),
        200,
      );
    });

    it('serves offers and requests by one order, and passes over what the stores lack', () => {
      storage({ energy: 500, U: 500 });
      ask(STRUCTURE_TOWER, 'energy', 80, 9);
      offer('L', 30, 5);
      ask(STRUCTURE_LAB, 'U', 60, 3, 12);
      ask(STRUCTURE_NUKER, 'G', 60, 0, 14);
      ['Ann', 'Bob', 'Cy', 'Di'].forEach(name => carrier(name));
      expect(trips()).to.eql([
        '60 U from the storage to the lab',
        '30 L from the container',
        '80 energy from the storage to the tower',
        'none',
      ]);
    });
  });

  describe('promises', () => {
    it('sends a second carrier only for what the first does not bring', () => {
      storage({ O: 500 });
      ask(STRUCTURE_LAB, 'O', 130);
      ['Ann', 'Bob', 'Cy'].forEach(name => carrier(name));
      expect(trips()).to.eql(['100 O from the storage to the lab', '30 O from the storage to the lab', 'none']);
    });

    it('sends a second carrier only for what the first does not take', () => {
      storage();
      offer('L', 130);
      ['Ann', 'Bob', 'Cy'].forEach(name => carrier(name));
      expect(trips()).to.eql(['100 L from the container', '30 L from the container', 'none']);
    });

    it('sends the second laden carrier to the storage', () => {
      storage();
      ask(STRUCTURE_TOWER, 'energy', 100);
      ['Ann', 'Bob'].forEach(name => carrier(name, { energy: 100 }));
      expect(trips()).to.eql(['100 energy to the tower', '100 energy to the storage']);
    });

    it('counts what a request will use meanwhile, but never more than its target has space for', () => {
      carrier('Ann');
      nextTick();
      const { unserved } = load<typeof Matching>('logistics/matching');
      const request = { ...requestAt(storage(), 'energy', 1, 50), rate: 10 };
      const lacking = (most?: number, others: never[] = []) =>
        unserved({ ...request, most }, { unit: unitOf('Ann'), others });
      const bringing = [unitOf('Ann'), { request, resource: 'energy', amount: 80 }] as never;
      expect([lacking(), lacking(500), lacking(80), lacking(80, [bringing])]).to.eql([150, 150, 80, 0]);
    });

    it('ends the promise of a carrier that has died', () => {
      storage();
      offer('L', 100);
      const [first] = [carrier('Ann'), carrier('Bob')];
      expect(trips()).to.eql(['100 L from the container', 'none']);
      room.remove(first);
      tick(5);
      expect(trips()).to.eql(['100 L from the container']);
    });
  });

  describe('any resource', () => {
    it('withdraws and transfers just what is asked for', () => {
      const [store, lab] = [storage({ XGH2O: 500 }), ask(STRUCTURE_LAB, 'XGH2O', 60)];
      const creep = carrier('Ann', {}, 21, 21);
      expect(trips()).to.eql(['60 XGH2O to the lab']);
      expect(creep.withdraw.args).to.eql([[store, 'XGH2O', 60]]);

      creep.store.XGH2O = 60;
      Object.assign(creep.pos, { x: 11, y: 11 });
      expect(trips()).to.eql(['none']);
      expect(creep.transfer.args).to.eql([[lab, 'XGH2O', 60]]);
    });

    it('unloads a mineral before anything else', () => {
      storage({ energy: 500 });
      ask(STRUCTURE_TOWER, 'energy', 100);
      carrier('Ann', { energy: 50, O: 40 });
      expect(trips()).to.eql(['40 O to the storage']);
    });

    it('unloads into the terminal when the storage is full', () => {
      storage({ energy: 500 }, 500);
      terminal();
      carrier('Ann', { O: 40 });
      expect(trips()).to.eql(['40 O to the terminal']);
    });

    it('unloads into a container when there is no store', () => {
      addStore(room, STRUCTURE_CONTAINER, 10, 35, 2000);
      carrier('Ann', { O: 40 });
      expect(trips()).to.eql(['40 O to the container']);
    });
  });

  describe('the stores', () => {
    const sell = (resourceType: string, remainingAmount: number) =>
      (orders[resourceType] = { type: ORDER_SELL, roomName: room.name, resourceType, remainingAmount });
    const reserves = (resource: ResourceConstant) => {
      nextTick();
      return load<typeof Stores>('logistics/stores')
        .reservesOf(colonyOf(), resource)
        .map(({ amount }) => amount);
    };

    it("leaves in the terminal what the player's sell order needs", () => {
      storage();
      terminal({ O: 1000 });
      sell('O', 970);
      ask(STRUCTURE_LAB, 'O', 500);
      carrier('Ann');
      expect(trips()).to.eql(['30 O from the terminal to the lab']);
      sell('O', 1000);
      expect(reserves('O')).to.eql([]);
    });

    it('leaves it there when the terminal is the only store, too', () => {
      terminal({ O: 1000 });
      sell('O', 1000);
      expect(reserves('O')).to.eql([]);
    });

    it('leaves it there when two carriers come for what is spare', () => {
      storage();
      terminal({ O: 1000 });
      sell('O', 970);
      ask(STRUCTURE_LAB, 'O', 500);
      ['Ann', 'Bob'].forEach(name => carrier(name));
      expect(trips()).to.eql(['30 O from the terminal to the lab', 'none']);
    });

    it("draws on the terminal's energy only when the storage is nearly empty, or gone", () => {
      const store = storage({ energy: 5000 });
      terminal({ energy: 200_000 });
      expect(reserves('energy')).to.eql([5000]);
      store.store.energy = 10;
      expect(reserves('energy')).to.eql([10, 200_000]);
      room.remove(store as never);
      expect(reserves('energy')).to.eql([200_000]);
    });
  });

  describe('what has nowhere to go', () => {
    beforeEach(() => void carrier('Ann'));

    it('is not picked up with no store, though a container has space', () => {
      offer('L', 100);
      addStore(room, STRUCTURE_CONTAINER, 12, 35, 2000);
      expect(trips()).to.eql(['none']);
    });

    it('is not picked up if the storage lacks space for the load', () => {
      storage({ energy: 450 }, 500);
      offer('L', 100);
      expect(trips()).to.eql(['none']);
    });

    it('is not taken out of the only store that has space', () => {
      storage({ energy: 500 }, 500);
      entries.push(offerAt(terminal({ L: 100 }), 'L', 1, 100));
      expect(trips()).to.eql(['none']);
    });

    it('is picked up if a request takes it', () => {
      offer('L', 100);
      ask(STRUCTURE_LAB, 'L', 100);
      expect(trips()).to.eql(['100 L from the container']);
    });

    it('is picked up if it may be dropped', () => {
      offer('L', 100, 7, true);
      expect(trips()).to.eql(['100 L from the container']);
    });

    it('is not picked up by a carrier that would die with it', () => {
      storage();
      offer('L', 100);
      carrier('Bob').ticksToLive = 30;
      room.remove(room.find(FIND_MY_CREEPS)[0] as never);
      expect(trips()).to.eql(['none']);
    });
  });
});
