import { expect } from 'chai';
import sinon from 'sinon';
import { tileAt } from '../../../src/grid/tile';
import { cargoOf, drop, give, spaceOf, stocksIn, stocksNear, take, totalOf } from '../../../src/world/stocks';
import { allUnits } from '../../../src/world/units';
import { addRoom, tick, useGame } from '../support/game';

describe('world/stocks', () => {
  useGame();
  let room: ReturnType<typeof addRoom>;
  const amounts = () => stocksIn('W1N1').map(stock => stock.amount);

  /** A creep with 40 energy and space for 60 more, whose every order gets this result. */
  function hauler(result: number) {
    const orders = Object.fromEntries(
      ['withdraw', 'pickup', 'transfer', 'drop'].map(name => [name, sinon.fake.returns(result)]),
    );
    room.addCreep('Ann', 10, 11, [CARRY, CARRY, MOVE], { store: { energy: 40 }, ...orders });
    tick();
    const [pile, container] = stocksIn('W1N1');
    return { unit: allUnits()[0], orders, pile, container };
  }

  beforeEach(() => {
    room = addRoom('W1N1');
    room.add(FIND_DROPPED_RESOURCES, 10, 10, { resourceType: RESOURCE_ENERGY, amount: 30 });
    room.build(STRUCTURE_CONTAINER, 11, 10, { store: { energy: 200 } });
  });

  it('finds piles, containers, tombstones and ruins, but only those with energy', () => {
    room.add(FIND_TOMBSTONES, 20, 20, { store: { energy: 5 } });
    room.add(FIND_RUINS, 30, 30, { store: { energy: 7 } });
    room.add(FIND_RUINS, 10, 11, { store: { H: 9 } });
    room.add(FIND_DROPPED_RESOURCES, 10, 10, { resourceType: RESOURCE_HYDROGEN, amount: 9 });
    tick();
    expect(amounts()).to.have.members([30, 200, 5, 7]);
    expect(totalOf(stocksNear('W1N1', tileAt(10, 10), 1))).to.equal(230);
  });

  it('finds none in a room out of sight', () => {
    room.visible = false;
    tick();
    expect(amounts()).to.deep.equal([]);
  });

  it('books what a creep takes, so that the next sees what is left', () => {
    const { unit, orders, pile, container } = hauler(OK);

    take(unit, pile);
    take(unit, container);

    expect(orders.pickup.args).to.deep.equal([[pile.holder]]);
    expect(orders.withdraw.args).to.deep.equal([[container.holder, RESOURCE_ENERGY, undefined]]);
    expect(amounts()).to.deep.equal([0, 170]);
    expect([cargoOf(unit), spaceOf(unit)]).to.deep.equal([100, 0]);
  });

  it('books what a creep gives or drops', () => {
    const { unit, orders, container } = hauler(OK);

    expect(give(unit, container.holder as StructureContainer, 25)).to.equal(25);
    expect(cargoOf(unit)).to.equal(15);
    drop(unit);

    expect(cargoOf(unit)).to.equal(0);
    expect([orders.transfer.callCount, orders.drop.callCount]).to.deep.equal([1, 1]);
  });

  it('books nothing when the game refuses', () => {
    const { unit, container } = hauler(ERR_NOT_IN_RANGE);

    take(unit, container);

    expect(give(unit, container.holder as StructureContainer, 25)).to.equal(0);
    expect([cargoOf(unit), container.amount]).to.deep.equal([40, 200]);
  });
});
