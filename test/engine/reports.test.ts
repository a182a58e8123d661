import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { Colony, HOME, grownColony } from './support/colony';
import { longIt } from './support/long';

const pathsIn = (tree: unknown, path = ''): [string, unknown][] =>
  typeof tree === 'object' && tree !== null
    ? Object.entries(tree).flatMap(([name, branch]) => pathsIn(branch, `${path}.${name}`))
    : [[path, tree]];

/** The series that the dashboard asks for, one for each choice in braces. */
function seriesAsked() {
  const paths = readFileSync('docs/grafana.json', 'utf8').match(/(?<=\$prefix)(\.([\w*]+|\{[\w,]+\}))+/g) ?? [];
  return paths.flatMap(
    path =>
      /\{(.*)\}/
        .exec(path)?.[1]
        .split(',')
        .map(choice => path.replace(/\{.*\}/, choice)) ?? [path],
  );
}

describe('what the bot tells of itself', () => {
  let colony: Colony;
  const stats = () => (colony.player.memory as { stats?: unknown }).stats;
  afterEach(() => colony.expectNoErrors());

  it('has a number in Memory.stats for every series of the Grafana dashboard', async () => {
    colony = await grownColony();
    await colony.world.run(20);
    expect(stats()).to.equal(undefined);
    await colony.player.console(`bot.set('stats', true)`);

    await colony.world.runUntil(stats, 21);

    const written = pathsIn(stats());
    expect(written.filter(([, value]) => !Number.isFinite(value))).to.eql([]);
    expect(seriesAsked()).to.have.length.above(15);
    for (const series of seriesAsked()) {
      const pattern = new RegExp(`^${series.replaceAll('.', '\\.').replaceAll('*', '[^.]+')}$`);
      expect(
        written.filter(([path]) => pattern.test(path)),
        series,
      ).not.to.be.empty;
    }
    expect(Object.fromEntries(written)).to.include({ [`.rooms.${HOME}.controller.level`]: colony.room.level });
  });

  it('writes them to a segment instead, if that is in range', async () => {
    colony = await grownColony();
    expect(await colony.player.console(`bot.set('stats', 100)`)).to.include('from 0 to 99');
    await colony.player.console(`bot.set('stats', 30)`);
    await colony.world.run(20);

    await colony.player.console('RawMemory.setActiveSegments([30]), 0');

    expect(await colony.player.evaluate('JSON.parse(RawMemory.segments[30]).gcl.level')).to.equal(1);
    expect(stats()).to.equal(undefined);
  });

  it('draws the dashboard in the room and on the map, on every tick', async () => {
    colony = await grownColony();
    await colony.player.console(`bot.set('dashboard', true)`);

    for (let tick = 0; tick < 30; tick++) {
      await colony.world.step();
      expect(colony.player.record.visuals[HOME].match(/Limited by/g)).to.have.length(1);
      expect(colony.player.record.visuals.map).to.include('RCL 3');
    }
  });

  longIt('says what a colony is doing, what limits it, and what it spawns next and why', async () => {
    colony = Colony.settle(await World.open());
    await colony.world.run(2);

    expect(await colony.player.console('bot.status()'))
      .to.match(/Doing +staffing its mines/)
      .and.match(/Limited by +spawn time/)
      .and.match(/Spawns next +hauler of \d parts for \d+ energy, because there is no hauler/);
    expect(await colony.player.console(`bot.status('${HOME}')`)).to.match(/Creeps +1 miner/);
    expect(await colony.player.console(`bot.status('W7N2')`)).to.include(`The nearest is "${HOME}"`);
  });
});
