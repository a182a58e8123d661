import { expect } from 'chai';
import { groundsOf } from '../../../../src/planner/layout/draft';
import { figuresOf } from '../../../../src/planner/layout/figures';
import type { Placement, PlannerInput } from '../../../../src/planner/layout/plan';
import { withTunnel } from '../../../../src/planner/layout/tunnels';
import { at, type Box, dug } from '../../support/drawn';

/** Two halls side by side with rock between them, joined by a corridor at the row `bend`. */
function halls(rock: number, bend: number, more: Box[] = []) {
  const east = 15 + rock;
  const terrain = dug([10, 5, 14, bend], [10, bend, east + 4, bend], [east, 5, east + 4, bend], ...more);
  const input: PlannerInput = { terrain, sources: [at(9, 6)], controller: at(9, 8), standing: [] };
  const placements: Placement[] = [
    { type: 'storage', tile: at(12, 7), level: 4 },
    { type: 'spawn', tile: at(east + 2, 7), level: 1 },
  ];
  return { input, placements };
}

function dig({ input, placements }: ReturnType<typeof halls>) {
  const job = withTunnel(groundsOf(input), { placements, upgradeContainer: at(10, 8), hub: at(11, 7), posts: [] });
  let step = job.next();
  while (!step.done) step = job.next();
  const all = step.value.placements;
  return { tunnel: all.filter(({ tile }) => input.terrain[tile] === 1), figures: figuresOf(input, all) };
}

describe('planner/layout/tunnels', () => {
  it('digs through thin rock that saves a long walk, late in the game', () => {
    const { tunnel, figures } = dig(halls(2, 30));

    expect(tunnel.map(({ type, level }) => [type, level])).to.eql(Array(2).fill(['road', 7]));
    expect(figures.spawnSteps).to.equal(6);
  });

  it('keeps up a tunnel that stands, and digs no second', () => {
    const room = halls(2, 30);
    const standing = [at(15, 12), at(16, 12)];
    room.input.standing = standing.map(tile => ({ type: 'road', tile }));

    expect(dig(room).tunnel.map(({ tile }) => tile)).to.have.members(standing);
  });

  it('digs none where the walk is short, or the rock is thick', () => {
    expect(dig(halls(2, 11)).tunnel).to.eql([]);
    expect(dig(halls(14, 22)).tunnel).to.eql([]);
  });

  it('digs none that lets attackers past a rampart', () => {
    const room = halls(2, 30, [[21, 20, 49, 20]]);
    room.placements.push({ type: 'rampart', tile: at(16, 30), level: 5 });

    expect(dig(room).tunnel).to.eql([]);
  });
});
