// New plans: by chance, or by changing one that has done well.
import _ from 'lodash';
import { between, pick, type Random } from '../util/random';
import { CHOICES, LEVELS, MOST_WAVES, NUKES, type Plan, type Wave, wave } from './plan';

type Parameter = keyof Wave;

const PARAMETERS = Object.keys(CHOICES) as Parameter[];

/** Most weapons serve few goals, and a wave made by chance would seldom have one of them. */
const GOALS_FOR: Record<Wave['weapon'], Wave['goal'][]> = {
  attack: ['spawn', 'barrier', 'buildings', 'creeps'],
  ranged_attack: ['spawn', 'barrier', 'buildings', 'creeps', 'creeps', 'stay'],
  work: ['spawn', 'barrier', 'buildings', 'sources'],
  heal: ['stay', 'sources', 'controller'],
  claim: ['controller'],
  carry: ['stores', 'sources'],
  move: ['sources', 'controller', 'stay'],
};

function withChanged(given: Wave, parameters: readonly Parameter[], random: Random): Wave {
  const changed = { ...given };
  for (const name of parameters) Object.assign(changed, { [name]: pick<unknown>(CHOICES[name], random) });
  if (changed.weapon !== given.weapon) changed.goal = pick(GOALS_FOR[changed.weapon], random);
  return changed;
}

/** A wave that differs from a scout in what matters most, and in half of the rest. */
function anyWave(random: Random): Wave {
  const others = PARAMETERS.filter(name => name !== 'goal' && random() < 0.5);
  return withChanged(wave({ goal: 'sources' }), _.union(['weapon', 'parts', 'place', 'entry'], others), random);
}

export const anyPlan = (rcl: Plan['rcl'], random: Random): Plan => ({ rcl, waves: [anyWave(random)], nukes: 0 });

function withWaveChanged(plan: Plan, random: Random): Plan {
  const parameters = _.times(between(1, 3, random), () => pick(PARAMETERS, random));
  const place = between(0, plan.waves.length - 1, random);
  return { ...plan, waves: plan.waves.with(place, withChanged(plan.waves[place], parameters, random)) };
}

function withWaveAdded(plan: Plan, random: Random): Plan {
  const elsewhere = withChanged(pick(plan.waves, random), ['entry', 'at'], random);
  return { ...plan, waves: [...plan.waves, pick([elsewhere, anyWave(random)], random)].slice(-MOST_WAVES) };
}

function withWaveDropped(plan: Plan, random: Random): Plan {
  if (plan.waves.length === 1) return withWaveChanged(plan, random);
  return { ...plan, waves: plan.waves.toSpliced(between(0, plan.waves.length - 1, random), 1) };
}

const CHANGES: ((plan: Plan, random: Random) => Plan)[] = [
  ...Array<typeof withWaveChanged>(10).fill(withWaveChanged),
  withWaveAdded,
  withWaveAdded,
  withWaveDropped,
  (plan, random): Plan => ({ ...plan, nukes: pick(NUKES, random) }),
  (plan, random): Plan => ({ ...plan, rcl: pick(LEVELS, random) }),
];

export const varied = (plan: Plan, random: Random): Plan => pick(CHANGES, random)(plan, random);
