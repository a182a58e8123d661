// Which rooms are fought in or nuked, and which are mined as remotes. It goes by what is done, so it holds for any bot.
import { ATTACKS, type Span } from './replay';
import { objectIn, type Tick } from './tick';

/** A span outlasts its last act by this many ticks. A remote outlasts the wait for its source. */
const LINGERS = { fight: 20, remote: 300, blast: 10 };

const keyOf = (kind: Span['kind'], room: string, owner?: string): string => `${kind} ${room} ${owner}`;

/** To take down a wall or a building of one's own is no fight. */
function isFight(verb: string, owner: string | undefined, victim: string | undefined): boolean {
  if (verb === 'dismantle') return !!victim && victim !== owner;
  return ATTACKS.includes(verb);
}

export class Spans {
  private all: Span[] = [];
  private readonly latest = new Map<string, Span>();

  since(tick: number): Span[] {
    return this.all.filter(({ to }) => to >= tick);
  }

  forgetBefore(tick: number): void {
    this.all = this.since(tick);
  }

  note(played: Tick, isOwned: (room: string) => boolean): void {
    for (const [verb, actorId, targetId, , resource] of played.acts) {
      const { room, owner } = objectIn(played, actorId)!;
      const minesEnergy = verb === 'harvest' && resource === 'energy';
      if (minesEnergy && !isOwned(room)) this.extend('remote', room, played.tick, owner);
      const victim = objectIn(played, targetId)?.owner;
      if (isFight(verb, owner, victim)) this.extend('fight', room, played.tick);
    }
    const { tick, gone } = played;
    for (const { type, room, tile, until = Infinity } of gone.values()) {
      if (type === 'nuke' && until <= tick)
        this.all.push({ kind: 'blast', room, tile, from: tick, to: tick + LINGERS.blast });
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
