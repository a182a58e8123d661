import { writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { execa } from 'execa';
import { World } from '../../../sim/world/world';
import { longIt } from '../support/long';
import { scratchPath } from '../support/scratch';

const bench = (ticks: number, file: string, bot = 'dist') =>
  execa(
    process.execPath,
    ['sim/launch.js', 'bench', 'endurance', '--bot', bot, '--ticks', `${ticks}`, '--world', file],
    {
      reject: false,
    },
  );

describe('the endurance benchmark', () => {
  longIt('goes on from its saved game, and refuses any other', async () => {
    const file = scratchPath('endurance.world');
    await bench(20, file);
    const [first] = (await World.open({ file })).find({ type: 'creep', user: 'Picket' });

    expect((await bench(30, file)).stdout).to.match(/^\s*30\s+1\s+1\s/m);
    const world = await World.open({ file });
    expect(world.time).to.equal(31);
    expect(world.refresh(first)).to.include({ name: first.name });

    (await World.open()).save(file);
    expect((await bench(30, file)).stderr).to.include('not from this benchmark');
  });

  longIt('keeps the last game that it saved before the first fault', async () => {
    const [file, bot] = [scratchPath('faulty.world'), scratchPath('faulty.js')];
    writeFileSync(bot, `exports.loop = () => { if (Game.time > 15) throw new Error('Broken'); };`);
    await bench(10, file, bot);

    expect((await bench(20, file, bot)).stderr)
      .to.include('Broken')
      .and.include(`${file}.before-fault`);
    await bench(30, file, bot);

    expect((await World.open({ file: `${file}.before-fault` })).time).to.equal(11);
  });
});
