// Waves that have beaten some build of Picket. The matches play them, and each search starts from them.
import { type Plan, type Wave, wave } from './plan';

const BOOSTED_QUAD = { parts: 40, tier: 3, formation: 'block' } as const;

export const QUADS = {
  ranged: wave({ ...BOOSTED_QUAD, weapon: 'ranged_attack', armour: 0.15, healing: 0.45, count: 4 }),
  dismantling: wave({ ...BOOSTED_QUAD, weapon: 'work', armour: 0.25, count: 2, healers: 2 }),
  melee: wave({ ...BOOSTED_QUAD, weapon: 'attack', armour: 0.25, count: 2, healers: 2 }),
};

const plan = (rcl: Plan['rcl'], waves: Wave[], nukes: Plan['nukes'] = 0): Plan => ({ rcl, waves, nukes });

const CLAIMERS = wave({
  weapon: 'claim',
  parts: 40,
  armour: 0.25,
  healing: 0.45,
  tier: 3,
  count: 2,
  goal: 'controller',
});
const GUNNER = wave({ weapon: 'ranged_attack', parts: 25, healing: 0.45, goal: 'barrier' });
const FRINGE = wave({ weapon: 'work', parts: 25, healing: 0.05, count: 2, goal: 'barrier', heals: false });
const FLASHES = wave({ weapon: 'attack', goal: 'creeps', place: 'remotes', period: 130, leavesAfter: 25 });
const KITER = wave({ weapon: 'ranged_attack', parts: 2, goal: 'creeps', place: 'remote', stepsBack: 'fromFighters' });
const HEALER_PAIR = wave({ weapon: 'ranged_attack', parts: 8, healers: 1, goal: 'creeps', place: 'remote' });
const DRAIN = wave({ weapon: 'ranged_attack', parts: 12, healers: 1, goal: 'barrier', stepsBack: 'whenHurt' });

export const KNOWN_PLANS: Plan[] = [
  plan(8, [QUADS.ranged]),
  plan(8, [{ ...QUADS.melee, stepsBack: 'fromFighters' }]),
  plan(8, [{ ...QUADS.ranged, at: 301 }], 1),
  plan(
    8,
    [
      { ...QUADS.dismantling, at: 301 },
      { ...QUADS.dismantling, at: 301, entry: 0 },
      { ...QUADS.ranged, at: 301 },
    ],
    2,
  ),
  plan(8, [CLAIMERS, { ...QUADS.dismantling, formation: 'loose', count: 8, healers: 3 }]),
  plan(7, [{ ...QUADS.dismantling, sidesteps: 1 }]),
  plan(7, [FRINGE]),
  plan(7, [HEALER_PAIR]),
  plan(5, [DRAIN]),
  plan(5, [KITER]),
  plan(3, [FLASHES]),
  plan(3, [{ ...GUNNER, goal: 'creeps' }]),
  plan(5, [{ ...GUNNER, count: 2 }]),
  plan(3, [wave({ weapon: 'claim', parts: 2, goal: 'controller', place: 'remotes' })]),
];
