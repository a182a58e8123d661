// Each step from format 3 to format 4, as far as the module that reads the result.
import { expect } from 'chai';
import type * as Respawn from '../../../../src/account/respawn';
import type * as Abandoning from '../../../../src/expansion/abandoning';
import type * as Claims from '../../../../src/expansion/claims';
import type * as CachedPaths from '../../../../src/movement/cached-paths';
import type * as Looting from '../../../../src/squad/looting';
import type * as Deliveries from '../../../../src/world/deliveries';
import { addColony, colonyOf } from '../../support/colony';
import { addRoom, globalReset, loadMemory, printed, rebuiltBy, replaceMemory, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { useAllTables } from '../../support/tables';

/** Loads these sections as format 3, of which nothing may be taken for damaged. */
function open(sections: object) {
  replaceMemory({ picket: { version: 3, ...sections } });
  loadMemory();
  expect(printed).to.eql([]);
  return JSON.parse(JSON.stringify(Memory.picket)) as Memory['picket'];
}

describe('runtime/state/migrations: format 4', () => {
  useGame();
  useAllTables();

  it('leaves a claim the time that it had left', () => {
    const claim = { claimers: ['Ann'], progress: 40, pathAt: 120 };
    expect(open({ claims: { W2N1: { ...claim, since: 100 } } }).claims).to.eql({ W2N1: { ...claim, due: 7600 } });
    expect(load<typeof Claims>('expansion/claims').claimedRooms()).to.eql(['W2N1']);
  });

  it('keeps what a delivery owes, and the load that is on its way', () => {
    const pending = { from: 'W1N1', time: 100, amount: 50 };
    const delivery = { resource: 'H', to: 'W9N9', sent: 200, movedAt: 100, pending };
    const { deliveries } = open({ deliveries: { 'H W9N9': { ...delivery, due: { W1N1: 800 } } } });
    expect(deliveries).to.eql({ 'H W9N9': { ...delivery, owed: { W1N1: 800 }, due: 1600 } });
    expect(load<typeof Deliveries>('world/deliveries').owedBy('W1N1')).to.eql({ H: 800 });
  });

  it("keeps a loot order as the player's", () => {
    expect(open({ lootOrders: { W2N1: 100 } }).lootOrders).to.eql({ W2N1: { isCommand: true, due: 3100 } });
    expect(load<typeof Looting>('squad/looting').roomsBeingLooted()).to.eql(['W2N1']);
  });

  it('gives a nuke order no more time than it had', () => {
    expect(open({ nukeOrders: { W2N1: 900 } }).nukeOrders).to.eql({ W2N1: { due: 900 } });
  });

  it('abandons a colony no sooner than the player was told', () => {
    addColony();
    expect(open({ abandoning: { W1N1: 90 } }).abandoning).to.eql({ W1N1: { notBefore: 90 } });
    const { describeAbandoning } = load<typeof Abandoning>('expansion/abandoning');
    expect(describeAbandoning(colonyOf())).to.equal(`in ${90 - Game.time} ticks`);
  });

  it('ends a trip to a bank some time after the bank decays', () => {
    const trip = { room: 'W0N1', tile: 510, decay: 4000, power: 3000, hits: 2e6, home: 'W1N1', walk: 60, pairs: 2 };
    expect(open({ bankTrips: { bank: trip } }).bankTrips).to.eql({ bank: { ...trip, due: 5000 } });
  });

  it('takes the old clocks off orders and creeps', () => {
    const [order, creep] = [
      { kind: 'attack', failures: [7] },
      { role: 'miner', home: 'W1N1' },
    ];
    const opened = open({
      orders: { W2N1: { ...order, askedAt: 5, setbacks: 2 } },
      creeps: { Ann: { ...creep, stalledSince: 5, idleSince: 6, atSourceSince: 7 } },
      awaited: { W2N1: 9 },
    });
    expect(opened).to.deep.include({ orders: { W2N1: order }, creeps: { Ann: creep } });
    expect(opened).not.to.have.property('awaited');
  });

  it('shuns a room until the same tick, and for twice as long if it fails again', () => {
    expect(open({ shunned: { W2N1: 100 } })).not.to.have.property('shunned');
    const { isShunned, dropClaim } = load<typeof Claims>('expansion/claims');
    const isShunnedAfter = (ticks: number) => (tick(ticks), isShunned('W2N1'));
    expect([isShunnedAfter(99 - Game.time), isShunnedAfter(1)]).to.eql([true, false]);
    dropClaim('W2N1');
    expect([isShunnedAfter(99_999), isShunnedAfter(1)]).to.eql([true, false]);
  });

  it('joins the two halves of an appraisal, and keeps one that is half done', () => {
    const opened = open({ appraisals: { W2N1: 62, W3N1: 50 }, incomes: { W2N1: 31 } });
    expect(opened.appraisals).to.eql({ W2N1: { planScore: 62, income: 31 }, W3N1: { planScore: 50 } });
    expect(opened).not.to.have.property('incomes');
  });

  it('renames the cached paths and routes, and no other analysis', () => {
    const entry = (text: string) => [1, 900, text];
    const { cache } = open({ cache: { W1N1: { trail12W2N1: entry('a'), way34W1N1: entry('b'), survey: entry('c') } } });
    expect(cache).to.eql({ W1N1: { path12W2N1: entry('a'), route34W1N1: entry('b'), survey: entry('c') } });
  });

  it('lets a creep go on along its cached path, with no search', () => {
    const paths = () => load<typeof CachedPaths>('movement/cached-paths');
    const goal = { room: 'W1N1', tile: 1030, range: 1 };
    addRoom();
    tick();
    const path = paths().cachePath({ room: 'W1N1', tile: 510 }, goal, 'laden');
    const old = JSON.stringify(Memory.picket.cache).replace('"path', '"trail');
    expect(old).to.include('"trail');

    globalReset();
    open({ cache: JSON.parse(old) as object });

    expect(rebuiltBy(() => expect(paths().knownCachedPath('W1N1', goal, 'laden')).to.eql(path))).to.eql({});
  });

  describe("format 1's rooms of a life", () => {
    const claims = { W3N1: { claimers: [], since: 1 } };
    const noticeRespawn = () => load<typeof Respawn>('account/respawn').noticeRespawn();

    it('become our spawns in them, and the life goes on', () => {
      const { spawn } = addColony('W1N1');
      addColony('W2N1');
      expect(open({ life: { rooms: ['W1N1', 'W9N9'] }, claims }).life).to.eql({ spawns: [spawn.id] });
      noticeRespawn();
      expect(Memory.picket.claims).to.have.keys('W3N1');
    });

    it('show a respawn if none has a spawn of ours', () => {
      addColony('W2N1');
      open({ life: { rooms: ['W1N1'] }, claims });
      noticeRespawn();
      expect(Memory.picket).not.to.have.property('claims');
    });

    it('leave the spawns of format 3 as they are', () => {
      addColony();
      expect(open({ life: { spawns: ['old'] } }).life).to.eql({ spawns: ['old'] });
    });
  });
});
