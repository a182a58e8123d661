// Which rooms are fought in, and which are mined as remotes. It goes by what is done, so it holds for any bot.
import { ATTACKS, type Span } from './replay';
import { objectIn, type Tick } from './tick';

/** A span outlasts its last act by this many ticks. A remote outlasts the wait for its source. */
const LINGERS = { fight: 20, remote: 300 };

const keyOf = (kind: Span['kind'], room: string, owner?: string): string => `${kind} ${room} ${owner}`;

/** To take down a wall or a building of one's own is no fight. */
function isFight(verb: string, owner: string | undefined, victim: string | undefined): boolean {
  if (verb === 'dismantle') return !!victim && victim !== owner;
  return ATTACKS.includes(verb);
}

export class Spans {
  readonly all: Span[] = [];
  private readonly latest = new Map<string, Span>();

  note(played: Tick, isOwned: (room: string) => boolean): void {
    for (const [verb, actorId, targetId, , resource] of played.acts) {
      const { room, owner } = objectIn(played, actorId)!;
      const minesEnergy = verb === 'harvest' && resource === 'energy';
      if (minesEnergy && !isOwned(room)) this.extend('remote', room, played.tick, owner);
      const victim = objectIn(played, targetId)?.owner;
      if (isFight(verb, owner, victim)) this.extend('fight', room, played.tick);
    }
  }

  isRemoteOf(owner: string, room: string, tick: number): boolean {
    return (this.latest.get(keyOf('remote', room, owner))?.to ?? -1) >= tick;
  }

  private extend(kind: Span['kind'], room: string, tick: number, owner?: string): void {
    const key = keyOf(kind, room, owner);
    let span = this.latest.get(key);
    if (!span || span.to < tick) {
      span = { kind, room, owner, from: tick, to: tick };
      this.all.push(span);
      this.latest.set(key, span);
    }
    span.to = tick + LINGERS[kind];
  }
}
