// One account on several shards: this process's world, and others that keep their own pace beside it.
import { startWorker, type Worker } from '../workers/pool';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { World } from '../world/world';
import { openCrossroads } from './crossroads';
import { type Common, Gateway } from './gateway';
import type { Outpost, OutpostOptions } from './outpost';
import type { Call } from './worker';

export interface ShardsOptions {
  modules: Modules;
  gcl: number;
  /** The account's CPU on each shard, in the order of their row. The first is this process's world. */
  shares: Common['shares'];
  /** The ticks that each other shard plays for one of the first. */
  pace: number;
  replayOf?(shard: string): string;
}

export class OtherShard {
  /** The part of a tick that it has yet to play. */
  owed = 0;

  constructor(private readonly worker: Worker<Call>) {}

  async open(options: OutpostOptions): Promise<void> {
    await this.worker.ask({ open: options });
  }

  call<Method extends keyof Outpost>(
    method: Method,
    ...args: Parameters<Outpost[Method]>
  ): Promise<Awaited<ReturnType<Outpost[Method]>>> {
    return this.worker.ask({ method, args });
  }

  stop(): Promise<void> {
    return this.worker.stop();
  }
}

export class Shards {
  readonly others = new Map<string, OtherShard>();
  private readonly gateway: Gateway;

  /** The world has to be a region. Call `open`, and in the end `close`. */
  constructor(
    private readonly world: World,
    private readonly player: Player,
    private readonly options: ShardsOptions,
  ) {
    const { shares } = options;
    this.gateway = new Gateway(world, player, Object.keys(shares)[0], { texts: {}, shares, crossings: [] });
    openCrossroads(world, this.gateway);
  }

  get common(): Common {
    return this.gateway.common;
  }

  async open(): Promise<void> {
    const { modules, gcl, shares } = this.options;
    for (const [index, name] of Object.keys(shares).slice(1).entries()) {
      const shard = new OtherShard(await startWorker(new URL('worker.ts', import.meta.url)));
      this.others.set(name, shard);
      const seed = this.world.seed + 1 + index;
      const replay = this.options.replayOf?.(name);
      await shard.open({ name, seed, modules, id: this.player.id, gcl, common: this.common, replay });
    }
  }

  /** The other shards' lines and errors go into the player's record here, each after its shard's name. */
  async step(): Promise<void> {
    const { world, gateway, player } = this;
    for (const [name, shard] of this.others) {
      shard.owed += this.options.pace;
      const ticks = Math.floor(shard.owed);
      shard.owed -= ticks;
      if (ticks === 0) continue;
      const played = await shard.call('play', ticks, gateway.common);
      gateway.common = played.common;
      for (const kind of ['log', 'errors'] as const)
        for (const { text } of played[kind]) player.record[kind].push({ tick: world.time, text: `${name}: ${text}` });
    }
    await world.step();
  }

  async resetGlobals(): Promise<void> {
    this.player.resetGlobal();
    for (const shard of this.others.values()) await shard.call('resetGlobal');
  }

  async close(): Promise<void> {
    for (const shard of this.others.values()) await shard.call('writeReplay').finally(() => shard.stop());
  }
}
