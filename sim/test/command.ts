import { Command, InvalidArgumentError, Option } from 'commander';
import { runSuite, SUITES, type Suite, USUAL_SUITES } from './suites';

interface TestOptions {
  suite?: Suite;
  grep?: RegExp;
}

export const testCommand = new Command('test')
  .description('run the tests, after installing and building what they need')
  .addOption(new Option('--suite <name>', 'run this suite only').choices(SUITES))
  .option('-g, --grep <pattern>', 'run only the tests whose full title matches', parsePattern)
  .action(async ({ suite, grep }: TestOptions): Promise<void> => {
    let passed = 0;
    let failed = 0;
    for (const name of suite ? [suite] : USUAL_SUITES) {
      const tally = await runSuite(name, grep ? ['--grep', String(grep)] : []);
      passed += tally.passed;
      failed += tally.failed;
    }
    console.log(`${passed} passed, ${failed} failed`);
    if (failed > 0 || passed === 0) process.exitCode = 1;
  });

function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}
