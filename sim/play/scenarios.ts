// What `npm start -- --scenario` can play. Each begins with one spawn in a room.
import { sendWave } from '../bench/waves';
import { raiseFortresses } from '../world/fortress';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import { addStronghold } from '../world/stronghold';
import type { World } from '../world/world';
import { roomNextDoor } from './rooms';

export interface Stage {
  world: World;
  player: Player;
  room: Room;
  modules: Modules;
  /** Tells the user what is being done to the bot. */
  say: (line: string) => void;
}

interface Scenario {
  description: string;
  ticks: number;
  gcl?: number;
  /** It is cut short when the ticks are up, and the world plays on if it ends sooner. */
  direct?(stage: Stage): Promise<void>;
}

/** Time for a plan, and for all its sites to be placed a few at a time. */
const BUILDING_TICKS = 700;
const BARRIER_HITS = 1_000_000;

function fortify({ world, room, say }: Stage, level: number): Promise<void> {
  say(`For ${BUILDING_TICKS} ticks at RCL ${level}, sites are finished at once and energy is free`);
  return raiseFortresses(world, [room], level, BUILDING_TICKS, BARRIER_HITS);
}

const siege = (wave: string, attackers: string, ticks: number): Scenario => ({
  description: `A base at RCL 8 with no safe mode, against ${attackers}`,
  ticks: BUILDING_TICKS + ticks,
  async direct(stage): Promise<void> {
    await fortify(stage, 8);
    sendWave(stage.world, stage.room, wave, 0.5);
    stage.say(`The attack begins: ${attackers}`);
  },
});

export const SCENARIOS: Record<string, Scenario> = {
  grow: { description: 'From one spawn, with no help', ticks: 3000 },
  fortress: {
    description: 'The whole RCL 8 base, built at once',
    ticks: BUILDING_TICKS + 100,
    direct: stage => fortify(stage, 8),
  },
  siege: siege('duo', 'a boosted dismantler and its healer', 400),
  gunners: siege('gunners', 'four boosted gunners', 500),
  invaders: siege('invaders', 'boosted NPC invaders', 300),
  nuke: siege('nuke', 'a nuke that lands in 600 ticks', 800),
  recovery: {
    description: 'A colony at RCL 3 loses every creep, and all its energy',
    ticks: 2000,
    async direct(stage): Promise<void> {
      const { world, player, room, say } = stage;
      await fortify(stage, 3);
      for (const creep of player.find({ type: 'creep', spawning: false })) world.remove(creep);
      for (const object of room.find().filter(({ store }) => store)) world.update(object, { store: { energy: 0 } });
      say('Every creep is dead');
    },
  },
  expand: {
    description: 'A colony at RCL 6, with GCL 3, takes a second room',
    ticks: 5000,
    gcl: 3,
    direct: stage => fortify(stage, 6),
  },
  stronghold: {
    description: 'A colony at RCL 8 finds a level 1 stronghold next door',
    ticks: 2500,
    async direct(stage): Promise<void> {
      await fortify(stage, 8);
      stage.say(
        `A stronghold is deployed in ${addStronghold(stage.world, roomNextDoor(stage.world, stage.room), 1).room}`,
      );
    },
  },
  war: {
    description: 'A colony at RCL 8 is told to attack the same bot at RCL 5 next door',
    ticks: 3000,
    async direct(stage): Promise<void> {
      const { world, player, room, modules, say } = stage;
      const target = world.join('Defender', modules).settle(roomNextDoor(world, room).name);
      await raiseFortresses(world, [target], 5, BUILDING_TICKS / 2, BARRIER_HITS / 10);
      await fortify(stage, 8);
      await raiseFortresses(world, [target], 5, 1, BARRIER_HITS / 10);
      for (const storage of target.find({ type: 'storage' })) world.update(storage, { store: { energy: 0 } });
      say(
        await player.console(`global.bot && bot.attack ? bot.attack('${target.name}') : 'This bot has no bot.attack'`),
      );
    },
  },
};
