import { expect } from 'chai';
import sinon from 'sinon';
import type * as Pixels from '../../../src/trade/pixels';
import { addRoom, cpu, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const review = () => load<typeof Pixels>('trade/pixels').pixels.review as () => void;

describe('pixels', () => {
  useGame();

  function isGenerated(memory: object) {
    Object.assign(addRoom(), { controller: { my: true, level: 1, pos: { x: 10, y: 10, roomName: 'W1N1' } } });
    tick();
    Object.assign(Memory.picket, memory);
    const generatePixel = sinon.spy();
    Object.assign(Game.cpu, { generatePixel });
    review()();
    return generatePixel.called;
  }

  const settings = { pixels: true };

  it('are made from a full bucket, once they are turned on', () => {
    expect([isGenerated({}), isGenerated({ settings })]).to.eql([false, true]);
    cpu.bucket = 9999;
    expect(isGenerated({ settings })).to.equal(false);
  });

  const DANGERS = {
    'an attack': { attacks: { W1N1: { since: 1, last: 1 } } },
    'hostiles on their way': { warnings: { W1N1: { hostileBodies: ['5 attack'], until: 300 } } },
    'a nuke': { intel: { W1N1: { seen: 1, sources: [], nukes: [{ tile: 0, landTime: 500 }] } } },
    'an attack of our own': { orders: { W2N1: { kind: 'attack', failures: [] } } },
  };
  for (const [name, danger] of Object.entries(DANGERS))
    it(`wait during ${name}`, () => expect(isGenerated({ settings, ...danger })).to.equal(false));

  it('are not asked of a server that has none', () => {
    Object.assign(Memory.picket, { settings });
    expect(review()).to.not.throw();
  });
});
