// The record of an attack on a colony, which lasts through its lulls, so that the player is told of it once.
import { asText, log } from '../../runtime/log';
import { prune, section } from '../../runtime/memory';
import { STEPPED_OUT_TICKS } from '../../threat/curfew';
import { LULL, isNewcomer, threatsIn } from '../../threat/tracker';
import { enemiesIn, isInvader } from '../../world/hostiles';
import type { Colony } from '../colony';
import { noteArrival } from './warnings';

export interface Attack {
  /** When the latest wave came. */
  since: number;
  last: number;
  /** The player whose attack it is, once that has been told. */
  by?: string;
  /** Volleys since the last kill that might have been for nothing. */
  gambles: number;
  /** Whom the towers fired at last tick, unless it was a mere scout. */
  shotAt?: string;
  /** One has got away from under our fire, so there may be healers next door. */
  escaped?: true;
}

const attacks = section<Attack>('attacks');

/** For each room, the last landing that the player was told of. */
const warned = section<number>('nukeWarnings');

export const attackOn = ({ name }: Colony): Attack | undefined => attacks()[name] ?? undefined;

export const ticksUnderAttack = (colony: Colony): number => Game.time - (attackOn(colony)?.since ?? Game.time);

/** An enemy is in the room, or has only just stepped out. */
export const hasIntruders = (colony: Colony): boolean =>
  Game.time - (attackOn(colony)?.last ?? -Infinity) <= STEPPED_OUT_TICKS;

/** By a player. It lasts through the lulls in which they heal next door. */
export const isBesieged = (colony: Colony): boolean => attackOn(colony)?.by !== undefined;

function tell(message: string): void {
  log(message);
  Game.notify(asText(message));
}

export function soundAlarm(colony: Colony): void {
  const { name, room } = colony;
  for (const { kind, origins } of threatsIn(name)) {
    const [ticks] = origins.values();
    if (kind !== 'nuke' || Game.time + ticks <= (warned()[name] ?? 0)) continue;
    warned()[name] = Game.time + ticks;
    tell(`${name}: a nuke lands in ${ticks} ticks.`);
  }
  const enemies = enemiesIn(room);
  if (enemies.length === 0) return;
  let attack = attackOn(colony);
  if (!attack || Game.time - attack.last > LULL) attack = attacks()[name] = { since: Game.time, last: 0, gambles: 0 };
  attack.last = Game.time;
  noteArrival(colony, enemies.length);
  if (threatsIn(name).some(({ source }) => isNewcomer(source))) attack.since = Game.time;
  const attacker = enemies.find(
    enemy => !isInvader(enemy) && threatsIn(name).some(({ source }) => source === enemy.id),
  );
  if (attack.by || !attacker) return;
  attack.by = attacker.owner.username;
  tell(`${name} is under attack by ${attacker.owner.username}.`);
}

export function forgetOldAttacks(): void {
  prune(attacks(), ({ last }) => Game.time - last <= LULL);
  prune(warned(), landTime => landTime > Game.time);
}
