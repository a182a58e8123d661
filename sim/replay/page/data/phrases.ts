// Acts in words.
import type { Act, ReplayObject } from '../../replay';
import { count, titleOf } from '../../words';

/** What is done, and then what it came to. A live server tells no amounts, so the second part may be left out. */
const PHRASES: Record<string, (target: string, amount: string) => [deed: string, amount?: string]> = {
  transfer: (target, amount) => [`gives ${amount} to ${target}`],
  withdraw: (target, amount) => [`takes ${amount} from ${target}`],
  pickup: (target, amount) => [`picks up ${amount} from the ${target}`],
  drop: (_target, amount) => [`drops ${amount}`],
  load: (_target, amount) => [`takes on ${amount}`],
  unload: (_target, amount) => [`hands over ${amount}`],
  harvest: (target, amount) => [`harvests ${amount} from ${target}`],
  build: (target, amount) => [`builds ${target}`, `by ${amount}`],
  repair: (target, amount) => [`repairs ${target}`, `by ${amount} hits`],
  upgradeController: (_target, amount) => ['upgrades the controller', `by ${amount}`],
  reserveController: (_target, amount) => ['reserves the controller', `for ${amount} ticks`],
  attackController: () => ['attacks the controller'],
  attack: (target, amount) => [`attacks ${target}`, `for ${amount}`],
  rangedAttack: (target, amount) => [`shoots ${target}`, `for ${amount}`],
  rangedMassAttack: (target, amount) => [`hits ${target} in a mass attack`, `for ${amount}`],
  dismantle: (target, amount) => [`dismantles ${target}`, `for ${amount}`],
  hitBack: (target, amount) => [`hits back at ${target}`, `for ${amount}`],
  nuke: (target, amount) => [`hits ${target}`, `for ${amount}`],
  heal: (target, amount) => [`heals ${target}`, `by ${amount}`],
  rangedHeal: (target, amount) => [`heals ${target} from afar`, `by ${amount}`],
  usePower: target => [`uses a power on ${target}`],
  recycleCreep: target => [`recycles ${target}`],
  suicide: () => ['commits suicide'],
};

function phraseOf([verb, , , amount, resource]: Act, target: string): string {
  if (amount === 0) return PHRASES[verb](target, resource ?? 'energy')[0];
  return PHRASES[verb](target, [count(amount), resource].join(' ').trim()).join(' ');
}

/** The actor is left out if it is the `subject`. */
export function describeAct(act: Act, cast: ReadonlyMap<string, ReplayObject>, subject?: string): string {
  const [, actor, target] = act;
  const targetName = (): string => {
    if (target === actor) return 'itself';
    if (target === subject) return 'it';
    const object = cast.get(target ?? '');
    if (object) return titleOf(object);
    return 'the room';
  };
  const phrase = phraseOf(act, targetName());
  const doer = cast.get(actor);
  if (actor === subject || !doer) return phrase;
  return `${titleOf(doer)} ${phrase}`;
}
