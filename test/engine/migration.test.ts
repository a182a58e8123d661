import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';

import { World } from '../../sim/world/world';
import { PICKET } from './support/bot';
import { scratchPath } from './support/scratch';
import { IDLE, script } from './support/scripts';
import { longIt } from './support/long';
import { said } from './support/war';

function openSaved(format: number | string) {
  const file = scratchPath(`format-${format}.world`);
  writeFileSync(file, gunzipSync(readFileSync(`test/fixtures/world-format-${format}.json.gz`)));
  return World.open({ file, raids: false });
}

/** Saved by the release of format 1 at RCL 7, with remotes, lookouts, three squads and a claimer under way. */
async function savedInMidWork() {
  const world = await openSaved(1);
  const rival = world.join('Rival', IDLE);
  return { world, rival, player: world.join('Picket', PICKET, { cpu: 100 }) };
}

/** It heals itself, and breaks whatever barrier is beside it. */
const BESIEGER = script(`
  for (const creep of _.values(Game.creeps)) {
    const [barrier] = creep.pos.findInRange(FIND_STRUCTURES, 1, { filter: ({ hits }) => hits > 10000 });
    creep.heal(creep);
    if (barrier) creep.rangedAttack(barrier);
  }`);

type Stored = { picket: Record<string, Record<string, { role: string; mission: string }>> };

describe('a world that was saved in Memory format 1', () => {
  longIt('goes on with its creeps, its plan, its squads and its claim', async () => {
    const { world, player, rival } = await savedInMidWork();
    const before = (player.memory as Stored).picket;
    const lent = Object.keys(before.creeps).filter(name => before.creeps[name].role === 'auxiliary');

    await world.run(21);

    const after = (player.memory as Stored).picket;
    const missions = Object.values(after.creeps).map(({ mission }) => mission);
    expect(missions.filter(id => !id || id.startsWith('idle'))).to.eql([]);
    expect(lent.map(name => after.creeps[name].mission.split(' ')[0]).sort()).to.eql([
      'claiming',
      'squad',
      'squad',
      'squad',
      'watching',
      'watching',
    ]);
    expect(after.squads).to.have.keys(Object.keys(before.squads));
    expect(after.counters.plans).to.equal(before.counters.plans);
    const { creeps } = (player.memory as { stats: { rooms: { W7N3: { creeps: object } } } }).stats.rooms.W7N3;
    expect(creeps).to.include({ hubManager: 1, pioneer: 0 }).and.not.have.any.keys('steward', 'auxiliary', 'settler');

    await world.runUntil(
      () => world.room('W8N2').controller.user === player.id && rival.find({ type: 'spawn' }).length === 0,
      300,
    );
    expect(player.record.errors).to.eql([]);
  });
});

describe('a world that was saved in Memory format 1, in the middle of a claim and a siege', () => {
  longIt('goes on with both, and drops nothing', async () => {
    const world = await openSaved('1-besieged');
    world.join('Rival', BESIEGER);
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const before = (player.memory as Stored).picket;
    const defenders = Object.keys(before.creeps).filter(name => before.creeps[name].role === 'defender');
    expect(defenders).to.have.length(1);

    await world.run(3);

    const after = (player.memory as Stored).picket;
    expect(after.creeps[defenders[0]].mission).to.equal('defending W7N3');
    expect(after.attacks.W7N3).to.include({ by: 'Rival' });
    await world.runUntil(() => said(player, 'W8N2 is claimed'), 300);
    expect([said(player, 'Damaged'), said(player, 'is under attack')]).to.eql([false, false]);
    expect(player.record.errors).to.eql([]);
  });
});

describe('a world that was saved in Memory format 3', () => {
  it('goes on with its creeps, plans, settings, inheritance and the order to abandon a colony', async () => {
    const world = await openSaved(3);
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const before = (player.memory as Stored).picket;

    await world.run(3);

    const after = (player.memory as Stored).picket;
    expect([before.version, after.version]).to.eql([3, 4]);
    for (const name of ['plans', 'settings', 'roomSettings']) expect(after[name], name).to.eql(before[name]);
    expect(after.inherited).to.include({ H: 5000 });
    for (const [name, { mission }] of Object.entries(before.creeps))
      if (name.startsWith('miner')) expect(after.creeps[name].mission).to.equal(mission);
    expect(await player.console('bot.status()')).to.match(/W2N1.*abandon|abandon.*W2N1/is);
    expect(player.record.errors).to.eql([]);
  });
});

describe('a world that was saved in Memory format 3, in the middle of a claim, a siege and a delivery', () => {
  longIt('goes on with all three, and drops nothing', async () => {
    const world = await openSaved('3-at-work');
    world.join('Rival', BESIEGER);
    const player = world.join('Picket', PICKET, { cpu: 100 });
    const before = (player.memory as Stored).picket;
    const [[claimed], [besieged]] = [Object.keys(before.claims), Object.keys(before.attacks)];
    const busy = Object.entries(before.creeps).filter(([, { role }]) => role === 'claimer' || role === 'defender');
    expect(busy.map(([, { role }]) => role)).to.include.members(['claimer', 'defender']);
    expect(Object.values(before.deliveries)).to.have.length(1);

    await world.run(3);

    const after = (player.memory as Stored).picket;
    for (const [name, { mission }] of busy) expect(after.creeps[name].mission).to.equal(mission);
    expect(after.attacks[besieged]).to.include({ by: 'Rival' });
    const isDone = () =>
      said(player, `${claimed} is claimed`) &&
      said(player, '80000 of 80000 H sent') &&
      world.find({ type: 'creep', user: 'Rival' }).length === 0;
    await world.runUntil(isDone, 900);
    expect([said(player, 'Damaged'), said(player, 'is under attack')]).to.eql([false, false]);
    expect(player.record.errors).to.eql([]);
  });
});
