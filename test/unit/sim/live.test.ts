import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import fc from 'fast-check';
import { objectsAfter } from '../../../sim/api/rooms';
import type { RoomObject } from '../../../sim/engine/objects';
import { eventsBetween } from '../../../sim/live/action-logs';
import { OverlayRecorder } from '../../../sim/replay/overlays';
import { addNews } from '../../../sim/replay/page/data/news';
import { Recording } from '../../../sim/replay/recording';
import type { Index, Replay } from '../../../sim/replay/replay';

const { getDiff } = createRequire(import.meta.url)('@screeps/common');

const SEEDED = { seed: 1, numRuns: 40 };
const room = 'W1N1';
const byId = (objects: object[]) => new Map((objects as RoomObject[]).map(object => [object._id, object]));
const asSent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

describe('a live game', () => {
  it("rebuilds a room from the server's own differences", () => {
    const place = fc.option(fc.record({ x: fc.nat(2), y: fc.nat(2) }));
    const creep = fc.record({
      _id: fc.constantFrom('a', 'b', 'c'),
      hits: fc.nat(2),
      store: fc.record({ energy: fc.nat(2) }),
      body: fc.array(fc.record({ type: fc.constant('move'), hits: fc.nat(2) }), { minLength: 2, maxLength: 2 }),
      actionLog: fc.record({ attack: place }),
      spawning: place,
    });
    const ticks = fc.array(fc.uniqueArray(creep, { selector: ({ _id }) => _id }));
    const isRebuilt = (states: object[][]) => {
      let objects = byId([]);
      states.forEach((state, tick) => {
        objects = objectsAfter(objects, asSent({ objects: getDiff(states[tick - 1] ?? [], state) }));
        expect(objects).to.eql(byId(asSent(state)));
      });
    };
    fc.assert(fc.property(ticks, isRebuilt), SEEDED);
  });

  it('finds the targets of the action logs where they stood, and loads from the stores', () => {
    const at = (_id: string, type: string, x: number, more = {}) => ({ _id, type, room, x, y: 5, hits: 9, ...more });
    const foe = { user: 'foe', actionLog: {} };
    const before = [
      at('rampart', 'rampart', 5, { user: 'me' }),
      at('hauler', 'creep', 5, { user: 'me', store: { energy: 50 }, actionLog: {} }),
      at('breaker', 'creep', 6, { ...foe, body: [{ type: 'work' }] }),
      at('gunner', 'creep', 7, foe),
      at('tower', 'tower', 20, { user: 'me' }),
    ];
    const changes = {
      hauler: { store: { energy: 20 } },
      breaker: { actionLog: { attack: { x: 5, y: 5 } } },
      gunner: { x: 8, actionLog: { rangedMassAttack: {} } },
      tower: { actionLog: { attack: { x: 7, y: 5 } } },
    };

    const events = eventsBetween(byId(before), objectsAfter(byId(before), { objects: changes }));

    expect(events.map(event => Object.values(event).join(' '))).to.eql([
      'unload hauler 30 energy',
      'dismantle breaker rampart',
      'rangedMassAttack gunner rampart',
      'attack tower gunner',
    ]);
  });

  it('gives a page, piece by piece, what a page that is opened last has at once', () => {
    const indexOf = ({ index }: Replay) => JSON.parse(gunzipSync(Buffer.from(index, 'base64')).toString()) as Index;
    const step = fc.record({ gap: fc.constantFrom(1, 1, 2, 60, 450), hasCreep: fc.boolean(), asks: fc.boolean() });
    const isSame = (steps: { gap: number; hasCreep: boolean; asks: boolean }[]) => {
      const overlays = new OverlayRecorder();
      const recording = new Recording(overlays);
      let tick = 5000;
      function record(hasCreep: boolean) {
        const own = { room, x: 5, y: 5, user: 'me' };
        const objects: RoomObject[] = [{ _id: 'spawn', type: 'spawn', ...own }];
        if (hasCreep) objects.push({ _id: 'creep', type: 'creep', ...own });
        const events = hasCreep ? [{ verb: 'attack', actor: 'creep', target: 'spawn' }] : [];
        const lines = [{ player: 'me', kind: 'order' as const, text: `${tick}` }];
        const asks = { terrainOf: () => '', nameOf: String, versionOf: () => tick, reasonOf: () => ({}) };
        recording.add({ tick, time: tick, players: ['me'], rooms: [room], objects, events, lines, ...asks });
        overlays.keepOwn(tick, { [room]: `${hasCreep}` });
      }
      record(false);
      const replay = asSent(recording.toReplay(''));
      const page = { replay, index: indexOf(replay) };
      function ask() {
        const since = replay.lastTick + 1;
        const news = asSent({ replay: recording.toReplay('', since), since, lines: [], nextLine: 0 });
        addNews(page, news, indexOf(news.replay));
      }
      for (const { gap, hasCreep, asks } of steps) {
        tick += gap;
        record(hasCreep);
        if (asks) ask();
      }
      ask();
      const whole = asSent(recording.toReplay(''));
      expect(page.index).to.eql(indexOf(whole));
      expect({ ...replay, index: '' }).to.eql({ ...whole, index: '' });

      recording.forgetBefore(tick - 100);
      const rest = recording.toReplay('');
      expect(rest.firstTick)
        .to.equal(rest.chunks[0].from)
        .and.be.above(tick - 300);
      expect(indexOf(rest).plots[0].lines[0][1]).to.have.length(tick + 1 - rest.firstTick);
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 25 }), isSame), SEEDED);
  });
});
