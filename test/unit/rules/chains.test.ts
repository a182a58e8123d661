import '../support/constants';
import { expect } from 'chai';
import fc from 'fast-check';
import { assignLevels, levelOf, planChain } from '../../../src/rules/chains';
import { check } from '../support/properties';

const postsFor = (...levels: number[]) => levels.map(level => ({ room: `L${level}`, level }));
const noPrices = () => undefined;

describe('factory levels', () => {
  it('are never changed or given twice, and go with an operator of that rank', () => {
    const rank = fc.nat(5);
    check(
      fc.property(
        fc.array(rank, { maxLength: 7 }),
        fc.array(fc.tuple(rank, fc.nat(7)), { maxLength: 7 }),
        (levels, staff) => {
          const factories = levels.map((level, i) => ({ room: String(i), level: level || undefined }));
          const operators = staff.map(([rank, home], i) => ({ name: String(i), rank, home: String(home) }));

          const posts = assignLevels(factories, operators);

          for (const { room, level, operator } of posts) {
            if (levels[Number(room)]) expect(level).to.equal(levels[Number(room)]);
            else expect(posts.filter(other => other.level === level)).to.have.length(1);
            if (operator) expect(staff[Number(operator)][0]).to.equal(level);
            if (operator) expect(posts.filter(other => other.operator === operator)).to.have.length(1);
          }
          expect(new Set(posts.map(({ room }) => room)).size).to.equal(posts.length);
        },
      ),
    );
  });

  it('pass over the level of a factory that takes no part', () => {
    expect(assignLevels([{ room: 'a' }], [{ name: 'x', rank: 1 }], [1])).to.eql([{ room: 'a', level: 2 }]);
  });

  it('follow the operators that there are, and then begin at the lowest', () => {
    const factories = [{ room: 'a' }, { room: 'b' }, { room: 'c', level: 1 }];
    expect(assignLevels(factories, [{ name: 'x', rank: 4, home: 'b' }])).to.have.deep.members([
      { room: 'a', level: 2 },
      { room: 'b', level: 4, operator: 'x' },
      { room: 'c', level: 1 },
    ]);
  });
});

describe('a chain of commodities', () => {
  it('can be carried out in its order from the stock, each step in a factory of its level', () => {
    const raw = ['H', 'O', 'U', 'L', 'K', 'Z', 'X', 'G', 'metal', 'silicon', 'biomass', 'mist', 'wire', 'oxidant'];
    let planned = 0;
    check(
      fc.property(
        fc.array(fc.nat(30_000), { minLength: raw.length, maxLength: raw.length }),
        fc.subarray([1, 2, 3, 4, 5]),
        (amounts, levels) => {
          const stock: Record<string, number> = {
            ...Object.fromEntries(raw.map((name, i) => [name, amounts[i]])),
            energy: 1e9,
          };
          for (const { room, product, runs } of planChain(postsFor(...levels), stock, noPrices)) {
            planned++;
            if (levelOf(product) > 0) expect(room).to.equal(`L${levelOf(product)}`);
            for (const [part, amount] of Object.entries(COMMODITIES[product].components))
              expect((stock[part] -= amount * runs), part).to.be.at.least(0);
            stock[product] = (stock[product] ?? 0) + runs * COMMODITIES[product].amount;
          }
        },
      ),
    );
    expect(planned).to.be.above(20);
  });

  it('leads to the highest level, unless that sells below its components or lies unsold', () => {
    const stock = { energy: 1e6, U: 5000, Z: 5000, O: 5000, metal: 1000 };
    const goalOf = (spare: object, prices: Record<string, number> = {}) =>
      planChain(postsFor(1, 2), spare, resource => prices[resource]).at(-1)?.product;
    expect(goalOf(stock)).to.equal('fixtures');
    expect(goalOf(stock, { fixtures: 100, composite: 50 })).to.equal('composite');
    expect(goalOf({ ...stock, fixtures: 500, composite: 5000 })).to.equal('tube');
    expect(goalOf({ energy: 1e6 })).to.equal(undefined);
  });
});
