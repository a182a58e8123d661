import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import _ from 'lodash';
import { seeded } from '../../../sim/util/random';

describe('the seeded generator', () => {
  it('gives the same numbers as text, which is how a script gets it', () => {
    const inScript = runInNewContext(`(${seeded.toString()})(7)`) as () => number;

    expect(_.times(5, inScript)).to.eql(_.times(5, seeded(7)));
  });
});
