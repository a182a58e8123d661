import _ from 'lodash';
import { Command, InvalidArgumentError, Option } from 'commander';
import { runSuite, SUITES, type Suite, type Tally, USUAL_SUITES } from './suites';

interface TestOptions {
  suite?: Suite;
  grep?: RegExp;
}

export const testCommand = new Command('test')
  .description('run the tests, after installing and building what they need')
  .addOption(new Option('--suite <name>', 'run this suite only').choices(SUITES))
  .option('-g, --grep <pattern>', 'run only the tests whose full title matches', parsePattern)
  .action(async ({ suite, grep }: TestOptions): Promise<void> => {
    const tallies: Tally[] = [];
    for (const name of suite ? [suite] : USUAL_SUITES) tallies.push(await runSuite(name, grep));
    const [passed, pending, failed] = (['passed', 'pending', 'failed'] as const).map(key => _.sum(tallies, key));
    console.log(`${passed} passed, ${failed} failed`);
    if (pending > 0) console.log(`${pending} long scenarios were left out. npm run test:long runs them.`);
    if (failed > 0 || passed === 0) process.exitCode = 1;
  });

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}
