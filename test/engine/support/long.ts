import { LONG_MARK, VARIABLES } from '../../../sim/test/variables';

/** Declares a test that `npm test` shows as pending and leaves to `npm run test:long`. */
export const longIt = (title: string, test: () => Promise<void>) =>
  (process.env[VARIABLES.long] ? it : it.skip)(`${title} ${LONG_MARK}`, test);
