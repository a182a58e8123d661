// Records the bot's room visuals. It requests Picket's overlays through the console, one each tick, as a user would.
import type { Player } from '../world/player';
import { pack } from './pack';
import type { Overlay } from './replay';

interface Kind extends Pick<Overlay, 'description' | 'whenEmpty'> {
  /** Ticks between drawings, and between those while hostile creeps are in a colony. */
  period: number;
  inFight?: number;
}

const UNPLANNED = 'the bot had no plan yet, or no CPU to spare';
const BUSY = 'the bot had no CPU to spare';

/** In the order in which they are requested. Terrain never changes, and a plan seldom does. */
const KINDS: Record<string, Kind> = {
  dashboard: { period: 100, inFight: 10, whenEmpty: BUSY, description: 'What the colony is doing, and what limits it' },
  threats: {
    period: Infinity,
    inFight: 4,
    whenEmpty: 'no hostile here is a threat',
    description: "Each threat's reach in orange, and its kinds",
  },
  danger: {
    period: Infinity,
    inFight: 4,
    whenEmpty: 'nothing here can hurt a creep',
    description: 'Where a creep could be hurt, in red: the worst is brightest',
  },
  plan: {
    period: 500,
    whenEmpty: UNPLANNED,
    description:
      'The whole plan: S spawn, T tower, St storage, Te terminal, Li link, L lab, F factory, P power spawn, N nuker, O observer, X extractor, C container, H hub, × post',
  },
  approaches: {
    period: 500,
    whenEmpty: UNPLANNED,
    description: 'The paths from the exits to the planned wall, the busiest brightest',
  },
  coverage: {
    period: 500,
    whenEmpty: UNPLANNED,
    description: "The planned towers' damage along the wall, in thousands",
  },
  distances: {
    period: 2000,
    whenEmpty: BUSY,
    description: "A laden creep's ticks from the storage, or else from the first spawn",
  },
  transform: { period: 10_000, whenEmpty: BUSY, description: "Each tile's range to the nearest wall" },
  regions: { period: 10_000, whenEmpty: BUSY, description: 'The stretches of ground where a 5×5 fits' },
  chokes: { period: 10_000, whenEmpty: BUSY, description: 'Each region in its colour, and white dots where two meet' },
};

/** Visuals that a bot draws without a request. */
const OWN_VISUALS = 'as drawn';
const OWN_KIND: Kind = { period: 25, whenEmpty: 'the bot drew nothing', description: 'What the bot draws by itself' };

/** The tick of the first request. The bot's first plan is usually ready by then. */
const FIRST_TICK = 30;
/** Ticks until an overlay that came back empty is requested again, so that waiting for a plan costs little CPU. */
const RETRY_TICKS = 50;

const commandFor = (name: string | undefined): string =>
  `global.bot && bot.show && (bot.set('dashboard', ${name === 'dashboard'}), bot.show(${name && name !== 'dashboard' ? `'${name}'` : ''}))`;

export interface Situation {
  isFighting: boolean;
  /** The bot takes Picket's commands, and may be given them. */
  mayAsk: boolean;
}

export class OverlayRecorder {
  private readonly overlays = new Map<string, Overlay>();
  private readonly askedAt = new Map<string, number>();
  private readonly latest = new Map<string, string>();
  /**
   * The overlays requested in the last two ticks. A console command runs after the next tick's loop, so its overlay
   * appears one tick after that.
   */
  private pending: (string | undefined)[] = [];
  private wasFighting = false;

  /** The bot's own visuals are listed only if it drew any, or has no others. */
  get all(): Overlay[] {
    const asked = this.askedAt.size > 0 ? Object.keys(KINDS).map(name => this.overlayNamed(name)) : [];
    const own = this.overlayNamed(OWN_VISUALS);
    return asked.length > 0 && Object.keys(own.rooms).length === 0 ? asked : [...asked, own];
  }

  /** Has the dashboard drawn again at once, and for a new colony everything. */
  refresh(isNewColony: boolean): void {
    for (const name of isNewColony ? Object.keys(KINDS) : ['dashboard']) this.askedAt.delete(name);
  }

  collect(tick: number, player: Player, { isFighting, mayAsk }: Situation): void {
    const [shown, coming] = this.pending;
    const { visuals } = player.record;
    if (shown ?? tick % OWN_KIND.period === 0) this.keep(shown ?? OWN_VISUALS, tick, visuals);
    if (shown && KINDS[shown].period < Infinity && Object.keys(visuals).length === 0)
      this.askedAt.set(shown, tick + RETRY_TICKS - KINDS[shown].period);
    if (isFighting !== this.wasFighting) this.refresh(false);
    this.wasFighting = isFighting;
    this.pending = [coming];
    if (!mayAsk) return;
    // With no hostile there is nothing to draw, so the bot is not asked.
    if (!isFighting)
      for (const [name, { period }] of Object.entries(KINDS)) if (period === Infinity) this.clear(name, tick);
    if (tick < FIRST_TICK) return;
    const next = Object.keys(KINDS).find(name => {
      const period = (isFighting && KINDS[name].inFight) || KINDS[name].period;
      return period < Infinity && tick - (this.askedAt.get(name) ?? -Infinity) >= period;
    });
    if (next) this.askedAt.set(next, tick);
    if (next !== coming) player.type(commandFor(next));
    this.pending = [coming, next];
  }

  private overlayNamed(name: string): Overlay {
    const { description, whenEmpty } = KINDS[name] ?? OWN_KIND;
    const overlay = this.overlays.get(name) ?? { name, description, whenEmpty, drawnAt: [], rooms: {} };
    this.overlays.set(name, overlay);
    return overlay;
  }

  private clear(name: string, tick: number): void {
    const { rooms, drawnAt } = this.overlayNamed(name);
    if (drawnAt.length === 0 || Object.keys(rooms).some(room => this.latest.get(`${name}/${room}`)))
      this.keep(name, tick, {});
  }

  private keep(name: string, tick: number, visuals: Record<string, string>): void {
    const { rooms, drawnAt } = this.overlayNamed(name);
    drawnAt.push(tick);
    // What is drawn for no room is shown in every one.
    for (const room of new Set([...Object.keys(visuals), ...Object.keys(rooms)])) {
      const lines = (visuals[room] ?? '') + (room && visuals[room] ? (visuals[''] ?? '') : '');
      if (room === 'map' || lines === (this.latest.get(`${name}/${room}`) ?? '')) continue;
      this.latest.set(`${name}/${room}`, lines);
      (rooms[room] ??= []).push({ tick, visuals: lines && pack(lines) });
    }
  }
}
