/** Declares a test that `npm test` leaves to `npm run test:long`, so as to stay within a few minutes. */
export const longIt = (title: string, test: () => Promise<void>) => void (process.env.PICKET_LONG && it(title, test));
