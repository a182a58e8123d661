// Mocha's root hooks for playing failed tests again: each leaves a replay of the last world that it opened.
import path from 'node:path';
import { Recorder } from '../../../sim/replay/recorder';
import { replayWriter } from '../../../sim/replay/write';
import { VARIABLES } from '../../../sim/test/variables';
import { World } from '../../../sim/world/world';

let recorder: Recorder | undefined;
World.onOpen = world => (recorder = new Recorder(world));

export const mochaHooks = {
  beforeEach() {
    recorder = undefined;
  },
  async afterEach(this: Mocha.Context) {
    const test = this.currentTest;
    // A test whose own afterEach failed has passed, and the hook has the failure.
    const hooks = test?.parent?.getHooks('afterEach') ?? [];
    if (!test || ![test, ...hooks].some(({ state }) => state === 'failed') || !recorder?.ticksPlayed) return;
    const file = path.join(
      process.env[VARIABLES.replays] ?? 'replays',
      `${test.fullTitle().replace(/\W+/g, '-').slice(0, 100)}.html`,
    );
    (await replayWriter())(recorder.toReplay(test.fullTitle()), file);
    console.error(`The replay of "${test.title}" is in ${file}`);
  },
};
