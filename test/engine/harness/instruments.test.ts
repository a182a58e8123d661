import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { execa } from 'execa';
import { disturbancesFor } from '../../../sim/soak/disturbances/catalogue';
import { play } from '../../../sim/soak/game';
import { buildOpening } from '../../../sim/soak/opening';
import type { Modules } from '../../../sim/world/modules';
import { BOT_PATH, PICKET, picketAfter } from '../support/bot';
import { longIt } from '../support/long';
import { hasBrowser, useBrowser } from '../support/replay-page';
import { scratchPath } from '../support/scratch';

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

/** One colony, which Picket has planned, with a storage. */
const SEED = 0;

describe('npm run soak', () => {
  const openReplay = useBrowser();

  longIt('shrinks a failure to the disturbance that causes it, and leaves a command and a replay', async () => {
    const { number, tick } = disturbancesFor(SEED).find(({ name }) => name === 'pile')!;
    const fragile = picketAfter(`TODO`);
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

  longIt('sees a bot that stops working, demolishes, and sends its creeps to and fro', async () => {
    const opening = await buildOpening(PICKET, SEED, scratchPath('opening.world'));
    const main = `module.exports.loop = () => {
      const [pacer] = _.filter(Game.creeps, creep => creep.room.storage && creep.getActiveBodyparts(CARRY) > 3);
      pacer && pacer.moveTo(Game.time % 20 < 10 ? pacer.room.storage : _.find(Game.spawns));
      _.invoke(_.filter(Game.structures, { structureType: 'tower' }), 'destroy');
    };`;

    const { faults } = await play({ ...opening, modules: { main } }, [], {
      until: { kind: 'notUpgrading', tick: 800 },
    });

    expect(faults.map(({ kind }) => kind)).to.include.members(['demolished', 'standing', 'notMining', 'notUpgrading']);
  });
});
