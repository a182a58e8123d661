import { LONG_MARK } from '../../../sim/test/suites';

/** Declares a test that `npm test` shows as pending and leaves to `npm run test:long`. */
export const longIt = (title: string, test: () => Promise<void>) =>
  (process.env.PICKET_LONG ? it : it.skip)(`${title} ${LONG_MARK}`, test);
