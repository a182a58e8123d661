// The attacks, heals and repairs of a fight.
import { type Act, ATTACKS, HEALS } from '../../replay';
import { objectIn } from '../../tick';
import type { Scene } from './scene';

/** These are repaired all the time, fight or no fight. */
const WEARING = ['road', 'container'];

export const isAttack = ([verb]: Act): boolean => ATTACKS.includes(verb);

/** The acts of each victim. A repair counts in any tick of a fight, since attackers pause. */
export function blowsByVictim(scene: Scene, room: string): Map<string, Act[]> {
  const { acts, spans } = scene;
  const isFighting = spans.some(span => span.kind === 'fight' && span.room === room);
  const blows = new Map<string, Act[]>();
  for (const act of acts) {
    const [verb, , id] = act;
    const victim = objectIn(scene, id);
    if (id === null || victim?.room !== room) continue;
    const isDefence = verb === 'repair' && isFighting && !WEARING.includes(victim.type);
    if (isAttack(act) || HEALS.includes(verb) || isDefence) blows.set(id, [...(blows.get(id) ?? []), act]);
  }
  return blows;
}

/** The damage is before TOUGH parts have lessened it. */
export function totalsOf(acts: readonly Act[]): { damage: number; mending: number } {
  const sum = (some: readonly Act[]): number => some.reduce((total, act) => total + act[3], 0);
  return { damage: sum(acts.filter(isAttack)), mending: sum(acts.filter(act => !isAttack(act))) };
}
