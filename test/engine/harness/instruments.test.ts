import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { wave } from '../../../sim/rival/plan';
import { disturbancesFor } from '../../../sim/soak/disturbances/catalogue';
import { play } from '../../../sim/soak/game';
import { buildOpening } from '../../../sim/soak/opening';
import type { Modules } from '../../../sim/world/modules';
import { BOT_PATH, PICKET, picketAfter } from '../support/bot';
import { longIt } from '../support/long';
import { hasBrowser, useBrowser } from '../support/replay-page';
import { scratchPath } from '../support/scratch';
import { script } from '../support/scripts';

const picket = (...args: string[]) => execa(process.execPath, ['sim/launch.js', ...args], { reject: false });

function saved(name: string, { main }: Modules) {
  const folder = scratchPath(name);
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'main.js'), main as string);
  return folder;
}

describe('npm run compare', () => {
  longIt('calls equal builds equal, and sees the intents that a sweep adds', async () => {
    const spender = picketAfter(
      `const EXTRA_INTENTS = 0; for (let i = 0; i < EXTRA_INTENTS; i++) Game.notify('' + Game.time + i)`,
    );
    const args = ['--sweep', 'EXTRA_INTENTS=0,3', '--stage', 'start', '--games', '3', '--ticks', '100'];

    const { stdout, exitCode } = await picket('compare', '--bot', saved('spender', spender), ...args);

    const [same, more] = stdout.match(/^From one spawn .*/gm)!;
    expect(same).to.match(/3( +equal){4}$/);
    expect(more).to.match(/% ± [\d.]+ worse/);
    expect([stdout.includes('Harvested'), exitCode]).to.eql([true, 0]);
  });

  it('names what is neither a build nor a commit', async () => {
    const { stderr, exitCode } = await picket('compare', BOT_PATH, 'no-such-thing');
    expect([stderr, exitCode]).to.eql(['"no-such-thing" is neither a built file or folder, nor a commit.', 1]);
  });
});

/** One of its disturbances is a flag. */
const SEED = 50;

/** One colony at RCL 4, with no remotes. */
const SMALL_COLONY = 2588;

describe('npm run soak', () => {
  const openReplay = useBrowser();

  longIt('shrinks a failure to the disturbance that causes it, and leaves a command and a replay', async () => {
    const { number, tick } = disturbancesFor(SEED).find(({ name }) => name === 'flag')!;
    const fragile = script(`if (_.size(Game.flags)) throw new Error('A flag')`);
    const replays = scratchPath('replays');

    const { stdout, exitCode } = await picket(
      'soak',
      '--seed',
      `${SEED}`,
      '--bot',
      saved('fragile', fragile),
      '--replays',
      replays,
    );

    expect(stdout).to.include(`error at tick ${tick}: `).and.include(`--seed ${SEED} --only ${number} --bot`);
    const file = path.join(replays, `soak-${SEED}-error.html`);
    expect([existsSync(file), exitCode]).to.eql([true, 1]);
    if (hasBrowser) await (await openReplay(file)).showsTick(tick);
  });

  longIt('sees a bot that demolishes its towers, and stops working', async () => {
    const opening = await buildOpening(PICKET, SMALL_COLONY, scratchPath('opening.world'));
    const idler = script(`_.invoke(_.filter(Game.structures, { structureType: 'tower' }), 'destroy')`);

    const { faults } = await play({ ...opening, modules: idler }, [], {
      until: { kind: 'notMining', tick: 700 },
    });

    expect(faults.map(({ kind }) => kind)).to.include.members(['demolished', 'standing', 'notMining']);
  });
});

describe('npm run soak -- --rival', () => {
  function planFile(name: string, text: string) {
    writeFileSync(scratchPath(name), text);
    return scratchPath(name);
  }

  it('names the value that is wrong in a plan', async () => {
    const file = planFile('bad.json', JSON.stringify({ rcl: 3, nukes: 0, waves: [{ ...wave({}), tier: 4 }] }));
    const { stderr, exitCode } = await picket('soak', '--rival', '--seed', '1', '--plan', file, '--bot', BOT_PATH);
    expect(stderr).to.include('waves.0.tier: Give one of 0, 1, 2, 3');
    expect(exitCode).not.to.equal(0);
  });

  longIt('counts what a plan costs a bot that does not defend itself, and leaves a replay', async () => {
    const waves = [wave({ weapon: 'work', parts: 4, goal: 'buildings' })];
    const file = planFile('vandal.json', `\uFEFF${JSON.stringify({ rcl: 3, nukes: 0, waves }, undefined, 2)}\r\n`);
    const replays = scratchPath('rival');
    const flags = ['--seed', '1', '--plan', file, '--bot', saved('idle', script('')), '--replays', replays];

    const { stdout, exitCode } = await picket('soak', '--rival', ...flags);

    // A spawn, a tower and ten extensions.
    expect(Number(/the bot loses ([\d,]+)/.exec(stdout)![1].replaceAll(',', ''))).to.be.at.least(50_000);
    expect(stdout).to.include('the base is razed').and.not.include('error');
    expect([existsSync(path.join(replays, 'vandal.html')), exitCode]).to.eql([true, 1]);
  });
});
