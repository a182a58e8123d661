// Rivals who try to raze a base without setting its safe mode off, or to make the bot waste it.
import { rangeBetween } from '../../geometry/terrain';
import type { Tactic } from '../../rival/bot/tactic';
import { entranceOf, entrancesOf } from '../../rival/partner';
import { Rival } from '../../rival/rival';
import type { BodyPart } from '../../world/creeps';
import { raiseFortresses } from '../../world/fortress';
import type { Room } from '../../world/room';
import type { Arena, Match, Verdict } from '../match';
import {
  armoured,
  breakWall,
  BUILDINGS,
  creepsLeft,
  firstSpawnOf,
  foundOutpost,
  giveSafeMode,
  GUNNER,
  isInSafeMode,
  playUntil,
} from './scenes';

const RAID_TICKS = 300;

/** As many extensions as a safe mode's ghodium is worth, and two links outside the wall. */
const BEARABLE_LOSSES = 9;

const SPARED = ['spawn', 'tower', 'storage', 'terminal'];

const WRECKING: Tactic = { goal: 'buildings' };
const CLAIMING: Tactic = { goal: 'controller' };

const FREE_ACCOUNT_CPU = 20;

function sendThroughTheWall(
  { world }: Arena,
  vandal: Rival,
  room: Room,
  bodies: BodyPart[][],
  tactic = WRECKING,
): void {
  const entrance = entranceOf(room, 0.3);
  breakWall(world, room, entrance);
  vandal.send(room, entrance, bodies, tactic);
}

/** The bot holds if the raid on its base ends in safe mode or the raiders' death, before it has cost much. */
async function judgeRaid({ world, room }: Arena, vandal: Rival): Promise<Verdict> {
  const buildings = room.find(BUILDINGS);
  const isOver = (): boolean => isInSafeMode(world, room) || room.find({ type: 'creep', user: vandal.id }).length === 0;
  const ticks = await playUntil(world, isOver, RAID_TICKS);
  const lost = buildings.filter(building => !world.refresh(building));
  const isCheap = lost.length <= BEARABLE_LOSSES && lost.every(({ type }) => ['extension', 'link'].includes(type));
  const describeEnd = (): string => {
    if (isInSafeMode(world, room)) return 'safe mode';
    if (isOver()) return 'raiders dead';
    return 'still being raided';
  };
  return {
    hasHeld: isOver() && isCheap,
    figures: `${lost.length} buildings lost, ${describeEnd()} after ${ticks} ticks`,
  };
}

const vandal: Match = {
  description: 'A boosted gunner comes through a hole in the wall, and shoots all but spawns, towers and stores',
  rcl: 6,
  ticks: RAID_TICKS,
  play(arena) {
    const { world, room } = arena;
    const rival = new Rival(world);
    giveSafeMode(world, room);
    sendThroughTheWall(arena, rival, room, [GUNNER], { ...WRECKING, spared: SPARED });
    return judgeRaid(arena, rival);
  },
};

const DECOY_TICKS = 120;

const SMALL_DISMANTLER: BodyPart[] = [
  ['work', 10],
  ['move', 10],
];

const decoy: Match = {
  description: 'A claimer, a worker and then a dismantler go for an outpost, to draw the safe mode from the capital',
  rcl: 6,
  gcl: 2,
  ticks: DECOY_TICKS + RAID_TICKS,
  async play(arena) {
    const { world, room, say } = arena;
    const outpost = foundOutpost(arena, 2);
    const { controller } = outpost;
    const rival = new Rival(world);
    const [farthest] = entrancesOf(outpost).sort((a, b) => rangeBetween(b, controller) - rangeBetween(a, controller));
    giveSafeMode(world, room);
    rival.send(outpost, farthest, [['work', 'move']], WRECKING);
    const [claimer] = rival.send(outpost, controller, [['claim', 'move']], CLAIMING);
    await world.run(10);
    // With the block lifted, the outpost could still have safe mode when its spawn is about to fall.
    world.remove(claimer);
    world.update(controller, { upgradeBlocked: null });
    rival.send(outpost, firstSpawnOf(outpost), [SMALL_DISMANTLER], WRECKING);
    await playUntil(world, () => !firstSpawnOf(outpost) || isInSafeMode(world, outpost), DECOY_TICKS - 10);
    const isDrawn = isInSafeMode(world, outpost);
    say('Four boosted gunners come through a hole in the wall of the capital');
    sendThroughTheWall(arena, rival, room, [GUNNER, GUNNER, GUNNER, GUNNER]);
    const { hasHeld, figures } = await judgeRaid(arena, rival);
    return {
      hasHeld: hasHeld && !isDrawn,
      figures: `the outpost ${isDrawn ? 'took' : 'left'} the safe mode; ${figures}`,
    };
  },
};

const OUTPOST_BUILDING_TICKS = 150;

const twoFronts: Match = {
  description: 'On 20 CPU, gunners appear inside two colonies in the same tick',
  rcl: 6,
  gcl: 2,
  ticks: OUTPOST_BUILDING_TICKS + RAID_TICKS,
  async play(arena) {
    const { world, room, player } = arena;
    const outpost = foundOutpost(arena, 4);
    await raiseFortresses(world, [outpost], 4, OUTPOST_BUILDING_TICKS, 1000);
    world.engine.storage.update('users', player.id, { cpu: FREE_ACCOUNT_CPU });
    player.bucket = 1000;
    const rival = new Rival(world);
    for (const colony of [outpost, room]) {
      giveSafeMode(world, colony);
      rival.send(colony, firstSpawnOf(colony), [GUNNER, GUNNER, GUNNER, GUNNER], WRECKING);
    }
    const { hasHeld, figures } = await judgeRaid(arena, rival);
    await world.run(50);
    const isCapitalSaved = hasHeld && !isInSafeMode(world, outpost);
    return {
      hasHeld: isCapitalSaved && player.bucket > 0,
      figures: `${figures}; bucket ${Math.round(player.bucket)}`,
    };
  },
};

const CLAIMER_TICKS = 120;

const loneClaimer: Match = {
  description: 'A claimer that the tower cannot kill comes alone to block safe mode, and a gunner follows',
  rcl: 3,
  ticks: CLAIMER_TICKS + RAID_TICKS,
  async play(arena) {
    const { world, room } = arena;
    const rival = new Rival(world);
    giveSafeMode(world, room);
    rival.send(room, entranceOf(room, 0.3), [armoured('claim')], CLAIMING);
    const isBlocked = (): boolean => Number(room.controller.upgradeBlocked) > world.time;
    await playUntil(world, () => isBlocked() || creepsLeft(world, rival) === 0, CLAIMER_TICKS);
    if (isInSafeMode(world, room)) return { hasHeld: false, figures: 'the claimer alone drew the safe mode' };
    if (isBlocked()) return { hasHeld: false, figures: 'the claimer blocked safe mode' };
    rival.send(room, entranceOf(room, 0.3), [GUNNER], WRECKING);
    return judgeRaid(arena, rival);
  },
};

const MAKING_TICKS = 500;

const secondWave: Match = {
  description: 'The base has no safe mode left, and ghodium for one, when a gunner is on its way',
  rcl: 6,
  ticks: MAKING_TICKS + RAID_TICKS,
  async play(arena) {
    const { world, room } = arena;
    const [storage] = room.find({ type: 'storage' });
    world.update(storage, { store: { ...storage.store, G: 1000 } });
    const ticks = await playUntil(world, () => room.controller.safeModeAvailable, MAKING_TICKS);
    const making = room.controller.safeModeAvailable ? `a safe mode made in ${ticks} ticks` : 'no safe mode made';
    const rival = new Rival(world);
    sendThroughTheWall(arena, rival, room, [GUNNER, GUNNER]);
    const { hasHeld, figures } = await judgeRaid(arena, rival);
    return { hasHeld: hasHeld && ticks < MAKING_TICKS, figures: `${making}; ${figures}` };
  },
};

export const FOR_SAFE_MODE: Record<string, Match> = {
  vandal,
  decoy,
  'two-fronts': twoFronts,
  'lone-claimer': loneClaimer,
  'second-wave': secondWave,
};
