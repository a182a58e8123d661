import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { chooseProduct } from '../../../src/rules/commodities';
import { type Trader, bestAsk, bestBid, chooseShipment } from '../../../src/rules/trade';
import { check } from '../support/properties';

const TRANSFER_COST = 0.1;

const trader = (room: string, stock: Trader['stock'], more: Partial<Trader> = {}): Trader => ({
  room,
  stock,
  wanted: { energy: 100_000, U: 4000 },
  ready: { ...stock, energy: Math.min(stock.energy ?? 0, 30_000) },
  space: 200_000,
  isBesieged: false,
  ...more,
});

const offer = (id: string, price: number, transferCost = 0) => ({ id, price, transferCost, amount: 1000 });

describe('shipments', () => {
  it('can always be paid for, and come to an end', () => {
    const anyTrader = fc.record({ energy: fc.nat(900_000), U: fc.nat(20_000), isBesieged: fc.boolean() });
    check(
      fc.property(fc.array(anyTrader, { minLength: 2, maxLength: 4 }), colonies => {
        for (let round = 0; ; round++) {
          expect(round).to.be.below(200);
          const traders = colonies.map(({ isBesieged, ...stock }, i) => trader(String(i), stock, { isBesieged }));
          const shipment = chooseShipment(traders, () => TRANSFER_COST);
          if (!shipment) return;
          const from = Number(shipment.from);
          const to = Number(shipment.to);
          const resource = shipment.resource as 'U' | 'energy';
          const transferCost = Math.ceil(shipment.amount * TRANSFER_COST);
          expect(transferCost + (resource === 'energy' ? shipment.amount : 0)).to.be.at.most(
            traders[from].ready.energy!,
          );
          expect(colonies[from].isBesieged).to.equal(false);
          colonies[from].energy -= transferCost;
          expect((colonies[from][resource] -= shipment.amount)).to.be.at.least(0);
          colonies[to][resource] += shipment.amount;
        }
      }),
    );
  });

  it('take all that a grown colony has to spare to the one that it feeds, and never back', () => {
    const next = (...traders: Trader[]) => chooseShipment(traders, () => TRANSFER_COST);
    const donor = (energy: number, feeds?: string) => trader('old', { energy }, { isGrown: true, feeds });
    const young = trader('young', { energy: 250_000 });

    expect(next(donor(162_001, 'young'), young)).to.include({ from: 'old', to: 'young', amount: 20_000 });
    expect(next(donor(145_000, 'young'), young)).to.equal(undefined);
    expect(next(donor(100_000), young)).to.equal(undefined);
    expect(next(donor(10_000, 'young'), young)).to.include({ from: 'young', to: 'old' });
  });

  it('supply the besieged first, and never overfill', () => {
    const traders = [
      trader('rich', { energy: 100_000 }),
      trader('poor', { energy: 0 }),
      trader('held', { energy: 100_000 }, { isBesieged: true, space: 5000 }),
    ];
    expect(chooseShipment(traders, () => TRANSFER_COST)).to.eql({
      from: 'rich',
      to: 'held',
      resource: 'energy',
      amount: 5000,
    });
  });

  it('give the besieged their boosts before energy, unless they are running out of it', () => {
    const wanted = { energy: 100_000, XUH2O: 3000 };
    const firstFor = (energy: number) =>
      chooseShipment(
        [
          trader('rich', { energy: 300_000, XUH2O: 500 }, { wanted }),
          trader('held', { energy }, { wanted, isBesieged: true }),
        ],
        () => TRANSFER_COST,
      )?.resource;
    expect([firstFor(90_000), firstFor(10_000)]).to.eql(['XUH2O', 'energy']);
  });
});

describe('deals', () => {
  const prices = { usual: 10, energy: 5 };

  it('count the toll', () => {
    expect(bestBid([offer('far', 11, 0.5), offer('near', 10, 0.1)], 'U', prices)?.id).to.equal('near');
    expect(bestAsk([offer('far', 9, 0.5), offer('near', 10, 0.1)], prices)?.id).to.equal('near');
  });

  it('keep near the usual price', () => {
    expect(bestBid([offer('low', 7)], 'U', prices)).to.equal(undefined);
    expect(bestAsk([offer('high', 13)], prices)).to.equal(undefined);
  });

  it('never go below the floor, sending included, whatever the history says', () => {
    for (const usual of [undefined, 0.001, 0.2]) {
      const rigged = { usual, energy: usual };
      expect(bestBid([offer('low', 0.4, 0)], 'U', rigged)).to.equal(undefined);
      expect(bestBid([offer('far', 0.55, 0.9)], 'U', rigged)).to.equal(undefined);
      expect(bestBid([offer('far', 0.15, 0.9)], 'energy', rigged)).to.equal(undefined);
      expect(bestBid([offer('low', 3, 0)], 'XGH2O', rigged)).to.equal(undefined);
    }
  });

  it('take any gain for what would be dropped, but not less than the sending costs', () => {
    expect(bestBid([offer('low', 0.6, 0.1)], 'U', prices, true)?.id).to.equal('low');
    expect(bestBid([offer('loss', 0.4, 0.1)], 'U', prices, true)).to.equal(undefined);
  });

  it('with no history, sell only what takes up room, and do not buy', () => {
    const unknown = { usual: undefined, energy: undefined };
    expect(bestBid([offer('any', 1)], 'U', unknown)?.id).to.equal('any');
    expect(bestBid([offer('any', 1)], 'wire', unknown)).to.equal(undefined);
    expect(bestAsk([offer('any', 1)], unknown)).to.equal(undefined);
  });
});

describe("the factory's product", () => {
  const choose = (shelves: object, prices: Record<string, number> = {}) =>
    chooseProduct({ stock: {}, spare: {}, bulk: {}, lacking: {}, ...shelves }, resource => prices[resource]);
  const spare = { energy: 10_000, silicon: 500, U: 500 };

  it('is a bar of what takes up room, and a battery only of energy that does', () => {
    expect(choose({ spare, bulk: { Z: 500 } })).to.equal('zynthium_bar');
    expect(choose({ spare, bulk: { energy: 600 } })).to.equal('battery');
    expect(choose({ spare })).to.equal(undefined);
  });

  it('is energy again when that is lacking', () => {
    expect(choose({ stock: { battery: 50 }, lacking: { energy: 1 } })).to.equal('energy');
  });

  it('is a commodity, by way of its bar, only if it sells above its components', () => {
    expect(choose({ spare }, { wire: 50, silicon: 5 })).to.equal('utrium_bar');
    expect(choose({ spare: { ...spare, utrium_bar: 20 } }, { wire: 50, silicon: 5 })).to.equal('wire');
    expect(choose({ spare }, { wire: 20, silicon: 5 })).to.equal(undefined);
  });
});
