/** One run of Picket's own command line. */
export interface Run {
  args: string[];
  env?: Record<string, string>;
  /** The run takes `--world`, and so can go on after it was stopped. */
  saves?: true;
}

const bench = (...args: string[]): Run => ({ args: ['bench', ...args] });
const longTests = (pattern: string, env?: Run['env']): Run => ({
  args: ['test', '--suite', 'long', '--grep', pattern],
  env,
});

const MARKET_SEEDS = ['1', '2', '3', '4', '5'];

/** What fills each block of figures in docs/benchmarks.md, the quickest first. */
export const MEASUREMENTS: Record<string, Run[]> = {
  grid: [bench('grid')],
  ways: [bench('ways')],
  memory: [bench('memory')],
  plans: [bench('plans'), bench('plans', '--fresh')],
  planning: [longTests('whole plan within')],
  market: MARKET_SEEDS.map(seed => longTests('earn at least', { MARKET_SEED: seed })),
  industry: [longTests('makes 1,000 XGHO2|breaks a power bank')],
  raising: [bench('raising')],
  empire: [bench('empire')],
  war: [longTests('(?<!.)war |has a working spawn in a second room')],
  replay: [bench('replay')],
  sieges: [bench('siege'), bench('siege', '--boosts')],
  sparring: [bench('war')],
  growth: [bench('growth', '--plot', 'docs/growth.svg')],
  endurance: [{ ...bench('endurance'), saves: true }],
};
