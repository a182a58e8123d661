import { LONG_MARK, VARIABLES } from '../../../sim/test/variables';

/** Declares a test that `npm test` shows as pending and leaves to `npm run test:long`. */
export const longIt = (title: string, test: () => unknown) =>
  (process.env[VARIABLES.long] ? it : it.skip)(`${title} ${LONG_MARK}`, test);

/** The same for tests that share a slow start, such as a server or a browser. */
export const longDescribe = (title: string, tests: (this: Mocha.Suite) => void) =>
  (process.env[VARIABLES.long] ? describe : describe.skip)(`${title} ${LONG_MARK}`, tests);
