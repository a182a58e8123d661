// Collects the bot's drawings. Picket is asked for its overlays through its console, one in a tick, as a user would.
import type { Player } from '../world/player';
import { pack } from './pack';
import type { Sketch } from './reel';

/** How often each is drawn again. Terrain never changes, and a plan seldom. */
const PERIODS: Record<string, number> = {
  dashboard: 100,
  plan: 500,
  approaches: 500,
  coverage: 500,
  distances: 2000,
  transform: 10_000,
  regions: 10_000,
  chokes: 10_000,
  threats: Infinity,
  danger: Infinity,
};

/** While enemies are about. */
const FIGHT_PERIODS: Record<string, number | undefined> = { threats: 4, danger: 4 };

/** By then a first plan is ready, as a rule. */
const FIRST_TICK = 30;
const RETRY_TICKS = 50;

/** What a bot draws unasked is kept this often, under this name. */
const UNASKED = { name: 'as drawn', period: 25 };

const commandFor = (name: string | undefined): string =>
  `global.bot && bot.show && (bot.set('dashboard', ${name === 'dashboard'}), bot.show(${name && name !== 'dashboard' ? `'${name}'` : ''}))`;

export class Sketcher {
  readonly sketches: Sketch[] = [];
  private readonly drawnAt = new Map<string, number>();
  private readonly latest = new Map<string, string>();
  /** A command is run after the next tick's loop, so it shows in the tick after that. */
  private pending: (string | undefined)[] = [];

  constructor(private readonly mayAsk: boolean) {}

  collect(tick: number, player: Player, isFighting: boolean): void {
    const [shown, coming] = this.pending;
    if (shown || tick % UNASKED.period === 0) this.keep(shown ?? UNASKED.name, tick, player.record.visuals);
    // There was no plan yet, or no CPU to spare.
    if (shown && !FIGHT_PERIODS[shown] && Object.keys(player.record.visuals).length === 0)
      this.drawnAt.set(shown, tick + RETRY_TICKS - PERIODS[shown]);
    if (!isFighting) for (const name of Object.keys(FIGHT_PERIODS)) this.keep(name, tick, {});
    if (!this.mayAsk || tick < FIRST_TICK) return;
    const periodOf = (name: string): number => (isFighting && FIGHT_PERIODS[name]) || PERIODS[name];
    const next = Object.keys(PERIODS).find(
      name => periodOf(name) < Infinity && tick - (this.drawnAt.get(name) ?? -Infinity) >= periodOf(name),
    );
    if (next) this.drawnAt.set(next, tick);
    if (next !== coming) player.type(commandFor(next));
    this.pending = [coming, next];
  }

  private keep(name: string, tick: number, visuals: Record<string, string>): void {
    const earlier = [...this.latest.keys()]
      .filter(key => key.startsWith(`${name}/`))
      .map(key => key.slice(name.length + 1));
    for (const room of new Set([...Object.keys(visuals), ...earlier])) {
      const marks = visuals[room] ?? '';
      if (room === 'map' || marks === (this.latest.get(`${name}/${room}`) ?? '')) continue;
      this.latest.set(`${name}/${room}`, marks);
      this.sketches.push({ name, room, tick, marks: pack(marks) });
    }
  }
}
