// What the command tells the tests that it starts.

/** Ends the title of each long scenario. */
export const LONG_MARK = '[long]';

export const VARIABLES = {
  /** The built bot that the scenarios play. */
  bot: 'PICKET_BOT',
  /** Set while the long scenarios are to run. */
  long: 'PICKET_LONG',
  /** A folder in which the tests keep the worlds that they build. Runs that share it must have the same code. */
  worlds: 'PICKET_WORLDS',
  /** The folder for the replays of failed tests. */
  replays: 'PICKET_REPLAYS',
};
