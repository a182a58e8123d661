// Records the bot's room visuals. It requests Picket's overlays through the console, one each tick, as a user would.
import type { Player } from '../world/player';
import { pack } from './pack';
import { type Overlay, OWN_VISUALS } from './replay';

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

const OWN_KIND: Kind = { period: 25, whenEmpty: 'the bot drew nothing', description: 'What the bot draws by itself' };

/** The tick of the first request. The bot's first plan is usually ready by then. */
const FIRST_TICK = 30;
/** Ticks until an overlay that came back empty is requested again, so that waiting for a plan costs little CPU. */
const RETRY_TICKS = 50;

/** The console command that shows this overlay alone, or none. The dashboard is a setting, and not for `bot.show`. */
function commandFor(name: string | undefined): string {
  const isDashboard = name === 'dashboard';
  let shown = '';
  if (name && !isDashboard) shown = `'${name}'`;
  return `global.bot && bot.show && (bot.set('dashboard', ${isDashboard}), bot.show(${shown}))`;
}

function periodOf({ period, inFight }: Kind, isFighting: boolean): number {
  if (isFighting) return inFight ?? period;
  return period;
}

/** What is drawn for no room is shown in every one. */
function linesIn(room: string, visuals: Record<string, string>): string {
  if (!visuals[room]) return '';
  if (room === '') return visuals[room];
  return visuals[room] + (visuals[''] ?? '');
}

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
  private get all(): Overlay[] {
    const own = this.overlayNamed(OWN_VISUALS);
    if (this.askedAt.size === 0) return [own];
    const asked = Object.keys(KINDS).map(name => this.overlayNamed(name));
    if (Object.keys(own.rooms).length === 0) return asked;
    return [...asked, own];
  }

  since(since: number): Overlay[] {
    return this.all.map(overlay => {
      const rooms = Object.entries(overlay.rooms).map(([room, drawings = []]) => [
        room,
        drawings.filter(({ tick }) => tick >= since),
      ]);
      const drawnAt = overlay.drawnAt.filter(tick => tick >= since);
      return { ...overlay, drawnAt, rooms: Object.fromEntries(rooms) as Overlay['rooms'] };
    });
  }

  forgetBefore(tick: number): void {
    for (const overlay of this.since(tick)) this.overlays.set(overlay.name, overlay);
    // A drawing that is the same as one that is gone has to be kept again.
    this.latest.clear();
  }

  /** For a bot that is asked for nothing. */
  keepOwn(tick: number, visuals: Record<string, string>): void {
    this.keep(OWN_VISUALS, tick, visuals);
  }

  /** Has the dashboard drawn again at once, and for a new colony everything. */
  refresh(isNewColony: boolean): void {
    if (isNewColony) this.askedAt.clear();
    else this.askedAt.delete('dashboard');
  }

  collect(tick: number, player: Player, { isFighting, mayAsk }: Situation): void {
    const [shown, coming] = this.pending;
    const { visuals } = player.record;
    if (shown) this.receive(shown, tick, visuals);
    else if (tick % OWN_KIND.period === 0) this.keepOwn(tick, visuals);
    if (isFighting !== this.wasFighting) this.refresh(false);
    this.wasFighting = isFighting;
    this.pending = [coming];
    if (!mayAsk) return;
    if (!isFighting) this.clearFightOverlays(tick);
    if (tick < FIRST_TICK) return;
    const next = Object.keys(KINDS).find(name => this.isDue(name, tick, isFighting));
    if (next) this.askedAt.set(next, tick);
    if (next !== coming) player.type(commandFor(next), { hidden: true });
    this.pending = [coming, next];
  }

  private receive(name: string, tick: number, visuals: Record<string, string>): void {
    this.keep(name, tick, visuals);
    const { period } = KINDS[name];
    const isEmpty = Object.keys(visuals).length === 0;
    if (isEmpty && period < Infinity) this.askedAt.set(name, tick + RETRY_TICKS - period);
  }

  private isDue(name: string, tick: number, isFighting: boolean): boolean {
    const period = periodOf(KINDS[name], isFighting);
    if (period === Infinity) return false;
    return tick - (this.askedAt.get(name) ?? -Infinity) >= period;
  }

  /** With no hostile they have nothing to draw, so the bot is not asked. */
  private clearFightOverlays(tick: number): void {
    for (const [name, { period }] of Object.entries(KINDS)) {
      if (period === Infinity) this.clear(name, tick);
    }
  }

  private overlayNamed(name: string): Overlay {
    const { description, whenEmpty } = KINDS[name] ?? OWN_KIND;
    const overlay = this.overlays.get(name) ?? { name, description, whenEmpty, drawnAt: [], rooms: {} };
    this.overlays.set(name, overlay);
    return overlay;
  }

  private clear(name: string, tick: number): void {
    const { rooms, drawnAt } = this.overlayNamed(name);
    const showsAnything = Object.keys(rooms).some(room => this.latest.get(`${name}/${room}`));
    if (drawnAt.length === 0 || showsAnything) this.keep(name, tick, {});
  }

  private keep(name: string, tick: number, visuals: Record<string, string>): void {
    const { rooms, drawnAt } = this.overlayNamed(name);
    drawnAt.push(tick);
    for (const room of new Set([...Object.keys(visuals), ...Object.keys(rooms)])) {
      if (room === 'map') continue;
      const key = `${name}/${room}`;
      const lines = linesIn(room, visuals);
      if (lines === (this.latest.get(key) ?? '')) continue;
      this.latest.set(key, lines);
      rooms[room] ??= [];
      if (lines) rooms[room].push({ tick, visuals: pack(lines) });
      else rooms[room].push({ tick, visuals: '' });
    }
  }
}
