// A shard on which the account begins with nothing. A process holds one world, so each is played in a worker.
import type { RoomObject } from '../engine/objects';
import type { Query } from '../engine/storage';
import { Recorder } from '../replay/recorder';
import { replayWriter } from '../replay/write';
import { openRegion } from '../shard/region';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Line } from '../world/record';
import type { World } from '../world/world';
import { CROSSROADS, openCrossroads } from './crossroads';
import { type Common, Gateway } from './gateway';

export interface OutpostOptions {
  name: string;
  seed: number;
  modules: Modules;
  id: string;
  gcl: number;
  common: Common;
  /** Where `writeReplay` writes. Without it, nothing is recorded. */
  replay?: string;
}

export interface Played {
  common: Common;
  /** What the script has logged and thrown in these ticks. */
  log: Line[];
  errors: Line[];
}

export class Outpost {
  private constructor(
    private readonly world: World,
    private readonly player: Player,
    private readonly gateway: Gateway,
    private readonly home: string,
    private readonly saveReplay?: () => void,
  ) {}

  static async open({ name, seed, modules, id, gcl, common, replay }: OutpostOptions): Promise<Outpost> {
    const { world, homes } = await openRegion(seed, 1);
    const player = world.join(id, modules, { gcl });
    const gateway = new Gateway(world, player, name, common);
    openCrossroads(world, gateway);
    if (replay === undefined) return new Outpost(world, player, gateway, homes[0]);
    const write = await replayWriter();
    const recorder = new Recorder(world, { asksForReasons: true });
    const save = (): void => write(recorder.toReplay(name, { room: CROSSROADS }), replay);
    return new Outpost(world, player, gateway, homes[0], save);
  }

  /** A room with two sources and ground for a base. */
  goodRoom(): string {
    return this.home;
  }

  async play(ticks: number, common: Common): Promise<Played> {
    const { log, errors } = this.player.record;
    const before = { log: log.length, errors: errors.length };
    this.gateway.common = common;
    await this.world.run(ticks);
    return { common, log: log.slice(before.log), errors: errors.slice(before.errors) };
  }

  /** The account's objects. */
  find(query: Query): RoomObject[] {
    return this.player.find(query);
  }

  resetGlobal(): void {
    this.player.resetGlobal();
  }

  upload(modules: Modules): void {
    this.player.upload(modules);
  }

  writeReplay(): void {
    this.saveReplay?.();
  }
}
