import { expect } from 'chai';
import type * as Intents from '../../../src/runtime/intents';
import { printed, tick, useGame } from '../support/game';
import { load } from '../support/heap';

const pos = { roomName: 'W1N1', x: 3, y: 4 } as RoomPosition;
const harvest = (code: number) =>
  load<typeof Intents>('runtime/intents').act({ name: 'Ada', pos, harvest: () => code }, 'harvest');

describe('runtime/intents', () => {
  useGame();

  it('says nothing of an intent that is taken', () => {
    expect([harvest(OK), printed]).to.eql([true, []]);
  });

  it('counts every refusal, and prints it once in a lifetime', () => {
    expect([harvest(ERR_NOT_OWNER), harvest(ERR_NOT_OWNER)]).to.eql([false, false]);
    expect(printed).to.eql(['The game refused harvest by Ada at W1N1 3,4: ERR_NOT_OWNER.']);
    tick(1500);
    harvest(ERR_NOT_OWNER);
    expect(printed).to.have.length(2);
    expect(Memory.picket.counters).to.eql({ 'refused.harvest': 3 });
  });

  it('prints a refusal that passes by itself only if it does not', () => {
    for (let i = 0; i < 49; i++) harvest(ERR_NOT_ENOUGH_RESOURCES);
    expect(printed).to.eql([]);
    harvest(ERR_NOT_ENOUGH_RESOURCES);
    expect(printed).to.have.length(1);
  });
});
