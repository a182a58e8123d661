import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import type { Modules } from '../../sim/world/modules';
import { picketAfter } from './support/bot';
import { grownColony } from './support/colony';

/** Once the code is warm, harvesting throws for every creep that stands at the first source. */
const JINXED = picketAfter(`
  const [source] = Object.values(Game.spawns)[0].room.find(FIND_SOURCES);
  global.born = global.born || Game.time;
  for (const creep of Game.time > global.born + 2 ? source.pos.findInRange(FIND_MY_CREEPS, 1) : []) {
    creep.harvest = () => { throw new Error('the pick broke'); };
  }`);

/** Plays on with that fault, checks that the rest of the colony does too, and returns the one report. */
async function reportOf(modules: Modules, bucket: number) {
  const colony = await grownColony(modules);
  colony.player.bucket = bucket;

  await colony.world.run(10);
  await colony.worksWithin(20);

  const { errors } = colony.player.record;
  expect(errors).to.have.length(1);
  expect(errors[0].text).to.include('Error: the pick broke');
  return errors[0].text;
}

describe("an error in one creep's work", () => {
  it('is printed once, with the TypeScript file and line', async () => {
    const report = await reportOf(JINXED, 10_000);

    expect(report).to.match(/src\/\S+\.ts:\d+/);
    const [, file, line] = /(src\/economy\/\S+\.ts):(\d+)/.exec(report) ?? [];
    expect(readFileSync(file, 'utf8').split('\n')[Number(line) - 1]).to.include("'harvest'");
  });

  it('is printed once while the bucket is low', async () => {
    expect(await reportOf(JINXED, 400)).to.match(/\bat .+:\d+:\d+/);
  });

  it('is printed once when the source map is missing', async () => {
    expect(await reportOf({ main: JINXED.main }, 10_000)).to.match(/main:\d+:\d+/);
  });

  it('is printed once when the source map is damaged', async () => {
    const modules = { ...JINXED, 'main.js.map': '{"version":3,' };
    expect(await reportOf(modules, 10_000)).to.match(/main:\d+:\d+/);
  });
});
