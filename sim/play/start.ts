// The world that a game begins in, and who plays in it.
import { checkRoom, roomNextDoor } from '../world/free-rooms';
import type { Modules } from '../world/modules';
import type { Player } from '../world/player';
import type { Room } from '../world/room';
import { World } from '../world/world';
import { openScenarioWorld, SCENARIOS } from './scenarios';

export interface StartOptions {
  scenario: string;
  /** A saved world to play on from. */
  world?: string;
  room?: string;
  cpu?: number;
  seed?: number;
  rival?: Modules;
}

export interface Participant {
  player: Player;
  room: Room;
}

interface Start {
  world: World;
  /** The bot, and then its rival. */
  participants: Participant[];
}

async function settleIn(modules: Modules, { scenario, seed, room, cpu, rival }: StartOptions): Promise<Start> {
  const { world, home } = await openScenarioWorld(scenario, seed);
  const name = room ?? home;
  checkRoom(world, name);
  const settle = (id: string, code: Modules, where: string): Participant => {
    const player = world.join(id, code, { cpu, gcl: SCENARIOS[scenario].gcl });
    return { player, room: player.settle(where) };
  };
  const own = settle('Picket', modules, name);
  if (!rival) return { world, participants: [own] };
  return { world, participants: [own, settle('Rival', rival, roomNextDoor(world, own.room).name)] };
}

async function playOn(modules: Modules, { world: file, seed, room, cpu }: StartOptions): Promise<Start> {
  const world = await World.open({ file, seed, realClock: seed === undefined });
  const player = world.takeOver(modules, cpu);
  const { colonies } = player;
  const name = room ?? colonies[0];
  if (!colonies.includes(name)) throw new Error(`${file} has no colony ${name}. Choose from: ${colonies.join(' ')}`);
  return { world, participants: [{ player, room: world.room(name) }] };
}

export function openStart(modules: Modules, options: StartOptions): Promise<Start> {
  if (options.world === undefined) return settleIn(modules, options);
  return playOn(modules, options);
}
