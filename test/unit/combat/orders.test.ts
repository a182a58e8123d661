import { expect } from 'chai';
import type * as Orders from '../../../src/combat/orders';
import type * as SquadManager from '../../../src/squad/manager';
import { addColony } from '../support/colony';
import { loadMemory, tick, useGame } from '../support/game';
import { load } from '../support/heap';
import { play } from '../support/missions';

describe('combat/orders', () => {
  useGame();
  let orders: typeof Orders;
  beforeEach(() => void (orders = load('combat/orders')));

  const call = (room: string, kind: Orders.SquadOrder['kind'], reason = 'raiders are there') =>
    orders.callForTeam(room, kind, reason);
  const standing = () => orders.allOrders().filter(([, order]) => !orders.hasLapsed(order));
  const rooms = () => standing().map(([room]) => room);

  it('lets a call for a team lapse, and keeps a command until it is revoked', () => {
    orders.command('W1N1');
    call('W2N1', 'hold');
    expect(standing().map(([, order]) => orders.isCommand(order))).to.eql([true, false]);
    tick(199);
    expect(rooms()).to.eql(['W1N1', 'W2N1']);
    tick();
    expect(rooms()).to.eql(['W1N1']);
    orders.revoke('W1N1');
    expect(rooms()).to.eql([]);
  });

  it('has a call that has lapsed removed by its mission, which makes way for one of another kind', () => {
    addColony();
    call('W2N1', 'open');
    tick(199);
    play([load<typeof SquadManager>('squad/manager').ordering]);
    expect(orders.allOrders()).to.eql([]);
    call('W2N1', 'hold');
    expect(orders.orderFor('W2N1')?.kind).to.equal('hold');
  });

  it('keeps a call that is made again, with its failures and the latest reason', () => {
    call('W1N1', 'open');
    orders.orderFor('W1N1')!.failures.push(7);
    tick(150);
    call('W1N1', 'open', 'a wall shuts the source in');
    tick(150);
    expect(standing().map(([, { failures, reason }]) => [failures, reason])).to.eql([
      [[7], 'a wall shuts the source in'],
    ]);
  });

  it('lets an order of another kind run its course first', () => {
    call('W1N1', 'open');
    tick(150);
    call('W1N1', 'hold');
    expect(orders.orderFor('W1N1')?.kind).to.equal('open');
    tick(50);
    expect(rooms()).to.eql([]);
  });

  it('puts a command in place of a call, and never makes it lapse', () => {
    call('W1N1', 'hold');
    orders.command('W1N1');
    call('W1N1', 'attack');
    tick(10_000);
    expect(standing()).to.eql([['W1N1', { kind: 'attack', failures: [] }]]);
  });

  it('drops damaged orders', () => {
    Memory.picket.orders = { W1N1: null, W2N1: { kind: 'attack' }, W3N1: 5 };
    tick();
    loadMemory();
    expect(orders.orderFor('W1N1')).to.equal(undefined);
    expect(orders.allOrders()).to.eql([]);
  });
});
