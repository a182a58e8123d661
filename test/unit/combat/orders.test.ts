import { expect } from 'chai';
import { allOrders, command, isCommand, orderFor, revoke } from '../../../src/combat/orders';
import { tick, useGame } from '../support/game';

const rooms = () => allOrders().map(([room]) => room);

describe('squad/orders', () => {
  useGame();

  it("lets the bot's own order lapse, and keeps a command until it is revoked", () => {
    command('W1N1');
    renew('W2N1', 'hold');
    expect(allOrders().map(([, order]) => isCommand(order))).to.eql([true, false]);
    tick(199);
    expect(rooms()).to.eql(['W1N1', 'W2N1']);
    tick();
    expect(rooms()).to.eql(['W1N1']);
    revoke('W1N1');
    expect(rooms()).to.eql([]);
  });

  it('keeps a renewed order, with its failures', () => {
    renew('W1N1', 'open');
    orderFor('W1N1')!.failures.push(7);
    tick(150);
    renew('W1N1', 'open');
    tick(150);
    expect(allOrders().map(([, { failures }]) => failures)).to.eql([[7]]);
  });

  it('lets an order of another kind run its course first', () => {
    renew('W1N1', 'open');
    tick(150);
    renew('W1N1', 'hold');
    expect(orderFor('W1N1')?.kind).to.equal('open');
    tick(50);
    expect(rooms()).to.eql([]);
  });

  it("puts a command in place of the bot's own order, and never makes it lapse", () => {
    renew('W1N1', 'hold');
    command('W1N1');
    renew('W1N1', 'attack');
    tick(10_000);
    expect(allOrders()).to.eql([['W1N1', { kind: 'attack', failures: [] }]]);
  });

  it('drops damaged orders', () => {
    Memory.picket.orders = { W1N1: null, W2N1: { kind: 'attack' }, W3N1: 5 };
    expect(orderFor('W1N1')).to.equal(undefined);
    expect(rooms()).to.eql([]);
  });
});
