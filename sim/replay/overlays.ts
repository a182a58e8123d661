// Records the bot's room visuals. It requests Picket's overlays through the console, one each tick, as a user would.
import type { Player } from '../world/player';
import { pack } from './pack';
import type { Overlay } from './replay';

/** Ticks between drawings of each overlay. Terrain never changes, and a plan seldom does. */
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

/** Ticks between drawings while hostile creeps are in a colony, when these overlays change quickly. */
const FIGHT_PERIODS: Record<string, number | undefined> = { threats: 4, danger: 4 };

/** The tick of the first request. The bot's first plan is usually ready by then. */
const FIRST_TICK = 30;
/** Ticks until an overlay that came back empty is requested again, so that waiting for a plan costs little CPU. */
const RETRY_TICKS = 50;

/** Visuals that a bot draws without a request are recorded under this name, once in each period. */
const OWN_VISUALS = { name: 'as drawn', period: 25 };

const commandFor = (name: string | undefined): string =>
  `global.bot && bot.show && (bot.set('dashboard', ${name === 'dashboard'}), bot.show(${name && name !== 'dashboard' ? `'${name}'` : ''}))`;

export class OverlayRecorder {
  readonly overlays: Overlay[] = [];
  private readonly drawnAt = new Map<string, number>();
  private readonly latest = new Map<string, string>();
  /**
   * The overlays requested in the last two ticks. A console command runs after the next tick's loop, so its overlay
   * appears one tick after that.
   */
  private pending: (string | undefined)[] = [];

  constructor(private readonly mayAsk: boolean) {}

  collect(tick: number, player: Player, isFighting: boolean): void {
    const [shown, coming] = this.pending;
    if (shown || tick % OWN_VISUALS.period === 0) this.keep(shown ?? OWN_VISUALS.name, tick, player.record.visuals);
    // The bot drew nothing, because it had no plan yet or no spare CPU. Request the overlay again soon.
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
      const lines = visuals[room] ?? '';
      if (room === 'map' || lines === (this.latest.get(`${name}/${room}`) ?? '')) continue;
      this.latest.set(`${name}/${room}`, lines);
      this.overlays.push({ name, room, tick, visuals: pack(lines) });
    }
  }
}
