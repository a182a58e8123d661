// What a bot says of each of its creeps and spawns.
import type { Player } from '../world/player';
import type { World } from '../world/world';
import type { ReplayObject } from './replay';
import type { Reason } from './sight';

/** Ticks between readings of Memory. Reading it on every tick would slow the game down by a tenth. */
const MEMORY_TICKS = 5;

/** Enough of a creep's Memory for its role and task, and too little for a stored path. */
const MOST_CHARACTERS = 200;

/** Reads the answer of `bot.missions()`: a mission is indented by two spaces, and each of its creeps by four. */
function readMissions(report: string): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  let mission: string | undefined;
  for (const line of report.split('\n')) {
    const [, name, reason] = /^ {4}(.+?) is (.+)/.exec(line) ?? [];
    if (name) reasons.set(name, { mission, reason });
    else mission = /^ {2}(.+): /.exec(line)?.[1];
  }
  return reasons;
}

/** The plain fields. One that begins with an underscore is the engine's own. */
function describeMemory(memory: unknown): string | undefined {
  if (typeof memory !== 'object' || memory === null) return undefined;
  const fields = Object.entries(memory).filter(([key, value]) => typeof value !== 'object' && !key.startsWith('_'));
  if (fields.length === 0) return undefined;
  const text = fields.map(([key, value]) => `${key}: ${String(value)}`).join(', ');
  return text.slice(0, MOST_CHARACTERS);
}

function readMemory(player: Player): Map<string, Reason> {
  type Holder = { creeps?: object | null } | null | undefined;
  const memory = player.memoryIfJson as (Holder & { picket?: Holder }) | null | undefined;
  const creeps = Object.entries(memory?.picket?.creeps ?? memory?.creeps ?? {});
  return new Map(creeps.map(([name, fields]) => [name, { memory: describeMemory(fields) }]));
}

export class Reasons {
  private readonly byPlayer = new Map<string, Map<string, Reason>>();

  constructor(
    private readonly world: World,
    private readonly mayAsk: boolean,
  ) {}

  read(tick: number): void {
    for (const player of this.world.accounts) {
      const told = this.ask(player);
      if (told?.size) this.byPlayer.set(player.id, told);
      else if (tick % MEMORY_TICKS === 0) this.byPlayer.set(player.id, readMemory(player));
    }
  }

  of({ owner = '', name = '' }: ReplayObject): Reason {
    const { mission, reason, memory } = this.byPlayer.get(owner)?.get(name) ?? {};
    return { mission, reason, memory };
  }

  private ask(player: Player): Map<string, Reason> | undefined {
    if (!this.mayAsk) return undefined;
    const report = this.world.engine.inspect(player.id, 'global.bot?.missions?.()');
    if (typeof report !== 'string') return undefined;
    return readMissions(report);
  }
}
