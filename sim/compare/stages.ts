// The parts of a whole game in which two builds are compared.

interface Stage {
  title: string;
  colonies: number;
  cpu: number;
  /** What is stamped. Without it, the bot begins with one spawn. */
  base?: { level: number; hits: number; energy: number };
  /** The ticks that are measured: whole periods of a source, so that income is even. */
  ticks: number;
  /** Its pairs of games in a round. */
  games: number;
}

/** Each storage holds a little more than Picket keeps in reserve, so that a colony spends what it earns. */
const STAGE_TABLE = {
  start: { title: 'From one spawn', colonies: 1, cpu: 100, ticks: 1500, games: 4 },
  middle: {
    title: 'Middle game',
    colonies: 1,
    cpu: 100,
    base: { level: 5, hits: 3_000_000, energy: 25_000 },
    ticks: 900,
    games: 4,
  },
  grown: {
    title: 'Grown colony',
    colonies: 1,
    cpu: 100,
    base: { level: 8, hits: 10_000_000, energy: 210_000 },
    ticks: 600,
    games: 3,
  },
  empire: {
    title: 'CPU-limited empire',
    colonies: 3,
    cpu: 15,
    base: { level: 7, hits: 10_000_000, energy: 110_000 },
    ticks: 600,
    games: 2,
  },
};

/** The stage of `--world`, which is played in place of the others. Its colonies and CPU are the world's own. */
const SAVED = { title: 'Your world', colonies: 0, cpu: 0, ticks: 1500, games: 4 };

export type StageName = keyof typeof STAGE_TABLE | 'saved';

export const STAGES: Record<StageName, Stage> = { ...STAGE_TABLE, saved: SAVED };
export const STAGE_NAMES = Object.keys(STAGE_TABLE) as StageName[];
