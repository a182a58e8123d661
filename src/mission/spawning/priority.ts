/** The lowest number is spawned first, and the spawn saves up for it. The gaps leave room for each mine's rank. */
export const PRIORITY = {
  rescue: 0,
  refill: 100,
  /** A defender or a squad is waiting for a lab tech to load the labs. */
  boosting: 120,
  defence: 130,
  mending: 160,
  firstHauler: 200,
  firstMines: 300,
  hub: 380,
  scouting: 400,
  /** A miner's replacement is urgent, because its haulers exist already and would stand idle. */
  relief: 500,
  /** Another colony has lost its spawn. */
  rebuilding: 540,
  /** A squad's first members age while the last are spawned. */
  squad: 570,
  guarding: 600,
  settling: 650,
  /** Energy is piling up, and nothing at all is upgrading. */
  firstUpgrader: 680,
  urgentBuilding: 700,
  urgentUpgrading: 800,
  /** The labs, the mineral and the like. Remotes get only the spawn time that a colony's own work leaves. */
  industry: 820,
  /** A bank decays, and its attackers age while their healers are spawned. */
  highway: 850,
  reserving: 900,
  supplying: 950,
  /** More miners and haulers are of no use while what the others bring is not spent. */
  steadyUpgrading: 980,
  otherMines: 1000,
  building: 1100,
  upgrading: 1200,
};

/** The first mines keep the spawn supplied, so nothing else is worth delaying them for. */
const FIRST_MINES = 2;

/** Each mine is staffed fully before the next, its miners first. */
export function minePriority(place: number, role: 'miner' | 'hauler'): number {
  const first = place < FIRST_MINES ? PRIORITY.firstMines : PRIORITY.otherMines;
  const minersPriority = first + 2 * place;
  if (role === 'miner') return minersPriority;
  return minersPriority + 1;
}
