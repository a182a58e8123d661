import type { Constants } from '../engine/internals';
import type { Fields } from '../engine/objects';

const PART_HITS = 100;

/** A part's name, or a run of parts as [name, count, boost]. */
export type BodyPart = string | readonly [type: string, count: number, boost?: string];

function asRun(part: BodyPart): Exclude<BodyPart, string> {
  if (typeof part === 'string') return [part, 1];
  return part;
}

/** A newly spawned creep with this body. */
export function describeCreep(constants: Constants, parts: readonly BodyPart[], gameTime: number): Fields {
  const { BODYPARTS_ALL, BOOSTS, CARRY_CAPACITY, CREEP_CLAIM_LIFE_TIME, CREEP_LIFE_TIME } = constants;
  const body = parts.flatMap(part => {
    const [type, count, boost] = asRun(part);
    if (!BODYPARTS_ALL.includes(type)) throw new Error(`"${type}" is not one of ${BODYPARTS_ALL.join(', ')}`);
    if (boost && !BOOSTS[type]?.[boost]) throw new Error(`${boost} does not boost ${type}`);
    return Array.from({ length: count }, () => ({ type, hits: PART_HITS, boost }));
  });
  const storeCapacity = body
    .filter(({ type }) => type === 'carry')
    .reduce((sum, { boost = '' }) => sum + CARRY_CAPACITY * (BOOSTS.carry?.[boost]?.capacity ?? 1), 0);
  const isClaimer = body.some(({ type }) => type === 'claim');
  const life = isClaimer ? CREEP_CLAIM_LIFE_TIME : CREEP_LIFE_TIME;
  const hits = body.length * PART_HITS;
  return {
    type: 'creep',
    body,
    hits,
    hitsMax: hits,
    store: { energy: 0 },
    storeCapacity,
    fatigue: 0,
    spawning: false,
    ageTime: gameTime + life,
  };
}
