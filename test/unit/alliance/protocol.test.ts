import '../support/constants';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { readNames, readRequests } from '../../../src/alliance/protocol';
import { check } from '../support/properties';

describe("another player's segment", () => {
  it('is read as the simpleAllies library writes it', () => {
    const { resource, defense } = readRequests(readFileSync('test/fixtures/simple-allies-segment.txt', 'utf8'));
    expect(resource.map(({ amount, resourceType }) => `${amount} ${resourceType}`)).to.eql([
      '3000 XGH2O',
      '10000 energy',
      '2000 U',
    ]);
    expect(defense).to.eql([{ roomName: 'W9N3', priority: 1 }]);
  });

  it('gives only valid requests, whatever it holds', () => {
    const or = (good: unknown) => fc.oneof(fc.constant(good), fc.jsonValue());
    const request = fc.record({ roomName: or('W1N1'), resourceType: or('U'), amount: or(5.5), priority: or(1) });
    check(
      fc.property(fc.oneof(fc.array(fc.oneof(request, fc.jsonValue())), fc.jsonValue()), resource => {
        for (const each of readRequests(JSON.stringify({ requests: { resource } })).resource) {
          expect(each.roomName).to.match(/^[WE]\d+[NS]\d+$/);
          expect(RESOURCES_ALL).to.include(each.resourceType);
          expect(Number.isInteger(each.amount) && each.amount > 0).to.equal(true);
        }
      }),
    );
  });

  it('lists allies only if it is a short list of names', () => {
    expect([readNames('["Ada"]', undefined), readNames('{"a":["Bo"]}', 'a')]).to.eql([['Ada'], ['Bo']]);
    for (const text of [
      '',
      '"Ada"',
      '[1]',
      '{"b":[]}',
      JSON.stringify(Array(101).fill('Ada')),
      `["${'x'.repeat(99)}"]`,
    ])
      expect([readNames(text, 'a'), readNames(text, 'constructor')], text).to.eql([undefined, undefined]);
  });
});
