import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { MEASUREMENTS } from '../../../sim/bench/figures/measurements';
import { blockOf, withBlock } from '../../../sim/bench/figures/page';

const PAGE = 'Intro\n<!-- figures: a -->\nold\n<!-- end -->\nMethod\n<!-- figures: b -->\nkept\n<!-- end -->\n';

describe("the manual's figures", () => {
  it('replace one block, and join the tables that have the same headings', () => {
    const rows = [
      ['$&', '1'],
      ['a|b', '2'],
    ];

    const page = withBlock(
      PAGE,
      'a',
      rows.map(row => [['Run', 'Ticks'], row]),
      'Source',
    );

    const table = '| Run | Ticks |\n| --- | ---: |\n| $& | 1 |\n| a\\|b | 2 |';
    expect(page).to.equal(PAGE.split('\nold\n').join(`\n\n${table}\n\nSource\n\n`));
  });

  it('refuse a block that is missing or not closed', () => {
    expect(() => blockOf(PAGE, 'c')).to.throw('no block for c');
    expect(() => blockOf(PAGE.replace('<!-- end -->', ''), 'a')).to.throw('no block for a');
  });

  it('each have a measurement', () => {
    const blocks = [...readFileSync('docs/benchmarks.md', 'utf8').matchAll(/<!-- figures: (\S+) -->/g)];

    expect(blocks.map(([, name]) => name)).to.have.members(Object.keys(MEASUREMENTS));
  });
});
