import type { RoomObject } from '../engine/objects';
import type { Player } from '../world/player';
import type { Line } from '../world/record';
import type { World } from '../world/world';
import { LedgerKeeper } from './ledger';
import { OverlayRecorder } from './overlays';
import { Reasons } from './reasons';
import { type Recorded, Recording } from './recording';
import type { Replay } from './replay';
import type { PlayersLine, Sight } from './sight';
import { objectIn } from './tick';

export interface RecorderOptions {
  /** Asks each bot between ticks why its creeps do what they do. That warms its caches, so a seeded game may change. */
  asksForReasons?: boolean;
  /** Requests Picket's overlays through the first player's console. Drawing them costs that player CPU. */
  asksForOverlays?: boolean;
}

/** The lines of the tick whose game time is `time`. An error that was logged comes first as an error. */
function linesOf({ id: player, record }: Player, time: number): PlayersLine[] {
  const latest = (lines: readonly Line[]): string[] =>
    lines.slice(lines.findLastIndex(({ tick }) => tick < time) + 1).map(({ text }) => text);
  const as = (kind: PlayersLine['kind'], texts: readonly string[]): PlayersLine[] =>
    texts.map(text => ({ player, kind, text }));
  const orders = latest(record.orders);
  const answers = orders.length > 0 ? record.results : [];
  return [
    ...as('error', latest(record.errors)),
    ...as('log', latest(record.log)),
    ...as('order', orders),
    ...as('answer', answers),
  ];
}

/** A script that did not run at that time used none. */
function cpuAt(time: number, { record }: Player): number {
  const last = record.cpu.at(-1);
  if (last?.tick !== time) return 0;
  return last.logic + last.intents;
}

/** The first player's colonies come first, since the page opens on the first room. */
function* roomsOf(players: readonly Player[], objects: readonly RoomObject[], isFirst: boolean): Generator<string> {
  for (const player of players) {
    if (isFirst) yield* player.colonies;
    for (const { user, room } of objects) if (user === player.id) yield room;
  }
}

/** Records a world as it is played: every room that a player has been in. */
export class Recorder {
  private readonly overlays = new OverlayRecorder();
  private readonly recording = new Recording(this.overlays);
  private readonly ledger = new LedgerKeeper();
  private readonly reasons: Reasons;
  private takesCommands = false;

  constructor(
    private readonly world: World,
    private readonly options: RecorderOptions = {},
  ) {
    this.reasons = new Reasons(world, !!options.asksForReasons);
    world.watchers.push({ before: () => this.captureStart(), after: () => this.capture() });
  }

  get ticksPlayed(): number {
    return Math.max(0, this.recording.lastTick);
  }

  /** With `start`, the page opens at that tick and room, with the object of that id chosen. */
  toReplay(title: string, start?: { tick?: number; room: string; subject?: string }): Replay {
    const replay = this.recording.toReplay(title);
    if (!start) return replay;
    const { tick = 0, room, subject = '' } = start;
    return { ...replay, start: { tick, room, selected: this.recording.snapshots.idOf(subject) ?? '' } };
  }

  private captureStart(): void {
    if (this.recording.lastTick < 0) this.capture();
  }

  private capture(): void {
    const tick = this.recording.lastTick + 1;
    this.reasons.read(tick);
    const sight = this.sightAt(tick);
    const recorded = this.recording.add(sight);
    if (this.world.accounts.length === 0) return;
    this.plotLedger(recorded, sight);
    this.plotAccounts(tick);
    this.collectOverlays(recorded);
  }

  private sightAt(tick: number): Sight {
    const { world, reasons } = this;
    const { accounts, time, engine } = world;
    const objects = engine.storage.peek<RoomObject>('rooms.objects');
    const users = engine.storage.peek<{ _id: string; username: string }>('users');
    // Tick 0 is the world before any tick was played.
    const isFirst = tick === 0;
    return {
      tick,
      time,
      objects,
      players: accounts.map(({ id }) => id),
      rooms: roomsOf(accounts, objects, isFirst),
      events: isFirst ? [] : engine.events,
      lines: isFirst ? [] : accounts.flatMap(player => linesOf(player, time - 1)),
      terrainOf: room => world.room(room).terrain,
      nameOf: user => users.find(({ _id }) => _id === user)?.username ?? user,
      versionOf: ({ meta }) => (meta as { revision?: number } | undefined)?.revision,
      reasonOf: object => reasons.of(object),
    };
  }

  /** The ledger is that of the first player. */
  private plotLedger(recorded: Recorded, { events }: Sight): void {
    const { recording } = this;
    const [{ id, record }] = this.world.accounts;
    const isWorked = (room: string): boolean =>
      recording.ownerOf(room) === id || recording.spans.isRemoteOf(id, room, recorded.tick);
    const ledger = this.ledger.entryFor(recorded, {
      player: id,
      counters: record.counters,
      events,
      objectOf: engineId => objectIn(recorded, recording.snapshots.idOf(engineId) ?? null),
      piles: recorded.watched.filter(({ type, room }) => type === 'energy' && isWorked(room)),
    });
    recording.plots.put(`${id}'s ledger, in energy`, recorded.tick, ledger);
  }

  private plotAccounts(tick: number): void {
    const { accounts, time } = this.world;
    const { plots } = this.recording;
    const ofEach = (valueOf: (player: Player) => number): Record<string, number> =>
      Object.fromEntries(accounts.map(player => [player.id, valueOf(player)]));
    plots.put('CPU', tick, { ...ofEach(player => cpuAt(time - 1, player)), 'the limit': accounts[0].cpuLimit });
    plots.put(
      'Bucket',
      tick,
      ofEach(({ bucket }) => bucket),
    );
    plots.put(
      'Control points',
      tick,
      ofEach(({ record }) => record.counters.energyControl),
    );
  }

  private collectOverlays({ tick, news, before, watched }: Recorded): void {
    const { world, options, overlays, recording } = this;
    const [player] = world.accounts;
    for (const { kind, subject = '' } of news) if (kind === 'level') overlays.refresh(!before.get(subject)?.owner);
    if (options.asksForOverlays && !this.takesCommands)
      this.takesCommands = world.engine.inspect(player.id, '!!global.bot?.show') === true;
    const foreignCreeps = watched.filter(({ type, owner }) => type === 'creep' && owner !== player.id);
    const isFighting = foreignCreeps.some(({ room }) => recording.ownerOf(room) === player.id);
    overlays.collect(tick, player, { isFighting, mayAsk: this.takesCommands });
  }
}
