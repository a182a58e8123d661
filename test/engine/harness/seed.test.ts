import { expect } from 'chai';
import { World, type WorldOptions } from '../../../sim/world/world';
import { PICKET } from '../support/bot';
import { HOME } from '../support/colony';
import { script } from '../support/scripts';
import { longIt } from '../support/long';

const GAMBLER = script(`
  Memory.draws = [...(Memory.draws || []), Math.random(), _.sample(_.range(1000)), Game.cpu.getUsed()].slice(-30);
  Game.spawns.Spawn1.spawnCreep([MOVE], 'c' + Game.time);
  for (const creep of _.values(Game.creeps)) creep.move(_.random(1, 8));`);

async function play(options: WorldOptions) {
  const world = await World.open(options);
  const players = [world.join('Picket', PICKET), world.join('Gambler', GAMBLER)];
  players[0].settle(HOME);
  players[1].settle('W7N4');
  await world.run(80);
  for (const { record } of players) expect(record.errors).to.eql([]);
  return {
    objects: world.find({}),
    scripts: players.map(({ rawMemory, bucket, record }) => ({ rawMemory, bucket, cpu: record.cpu })),
  };
}

async function costOf(code: string) {
  const world = await World.open({ raids: false });
  const player = world.join('Script', script(code), { cpu: 300 });
  player.settle(HOME);
  await world.step();
  return { logic: player.record.cpu[0].logic, errors: player.record.errors.map(({ text }) => text), player };
}

describe('a seeded world', () => {
  longIt('plays the same game to the tick, ids and CPU included, and another with another seed', async () => {
    const first = await play({ seed: 7 });

    expect(await play({ seed: 7 })).to.eql(first);
    const other = await play({ seed: 8 });
    expect(other.objects).not.to.eql(first.objects);
    expect(other.scripts[1].rawMemory).not.to.equal(first.scripts[1].rawMemory);
  });

  longIt('times scripts when it is given the real clock', async () => {
    const [first, second] = [await play({ realClock: true }), await play({ realClock: true })];

    expect(second.scripts[0].cpu).not.to.eql(first.scripts[0].cpu);
  });

  it('charges by the work done, and reports a script that the game would have ended', async () => {
    const loop = (turns: number) => costOf(`for (let i = 0; i < ${turns}; i++) global.last = [i];`);
    const [none, some, more, endless] = [await loop(0), await loop(1e5), await loop(2e5), await loop(2e7)];

    expect(some.logic).to.be.above(none.logic + 1);
    expect(more.logic - some.logic).to.be.closeTo(some.logic - none.logic, 1e-6);
    expect(more.errors).to.eql([]);
    expect(endless.errors.join()).to.include('timed out');
  });

  it('leaves the meaning of a script as it is', async () => {
    const { errors, player } = await costOf(`
      function strict() { 'use strict'; return this; }
      const curried = a => b => ({ sum: a + b });
      let turns = 0;
      outer: for (const a of [1, 2]) for (const b of [1, 2]) if (b > a) continue outer; else turns++;
      do turns++; while (turns < 5);
      while (false);
      Memory.result = [strict() === undefined, curried(1)(2).sum, turns];`);

    expect(errors).to.eql([]);
    expect(player.memory).to.eql({ result: [true, 3, 5] });
  });

  it("gives a script the server's own heap where real time is measured, also after a world with a large one", async () => {
    const limitWith = async (options: WorldOptions) => {
      const world = await World.open({ raids: false, ...options });
      const player = world.join('Script', script('Memory.limit = Game.cpu.getHeapStatistics().heap_size_limit;'));
      player.settle(HOME);
      await world.step();
      return JSON.parse(player.rawMemory).limit / 2 ** 20;
    };
    expect(await limitWith({})).to.be.above(300);
    expect(await limitWith({ realClock: true })).to.be.within(256, 270);
    expect(await limitWith({ realClock: true, largeHeaps: true })).to.be.above(300);
  });
});
