import { expect } from 'chai';
import type { Fields } from '../../sim/engine/objects';
import { joinByPortals } from '../../sim/shard/portals';
import type { BodyPart } from '../../sim/world/creeps';
import type { Room } from '../../sim/world/room';
import { PICKET } from './support/bot';
import { HOME } from './support/colony';
import { drawField, type Feature, frontierAt, spot } from './support/frontier';
import { longIt } from './support/long';
import { script } from './support/scripts';
import { fightersOf } from './support/war';
import { heldIn } from './support/works';

const FERTILE = [spot(38, 20, 'S'), spot(38, 30, 'S'), spot(30, 25, 'C')];

/** Two rooms that no exit joins to the rest of the world, more than a claimer's reach from home. */
const [LANDING, ISLAND] = ['W17N13', 'W18N13'];

describe('portals', () => {
  let front: Awaited<ReturnType<typeof frontierAt>>;
  let island: Room;
  const command = (line: string) => front.player.console(`bot.${line}`);
  const creepsIn = (...rooms: string[]) => front.player.find({ type: 'creep', room: { $in: rooms } });
  const knownPortals = () =>
    Object.keys((front.player.memory as { picket: { portals?: object } }).picket.portals ?? {});

  /** The portal is in the room next to home. */
  async function openPortal(level: number, features: Feature[], ticks?: number) {
    front = await frontierAt(level, [spot(40, 10, 'S')]);
    const { world, far } = front;
    const landing = drawField(world, LANDING, 'w');
    island = drawField(world, ISLAND, 'e', ...features);
    const fields: Fields = ticks === undefined ? {} : { decayTime: world.time + ticks };
    joinByPortals(far, landing, fields);
    Object.assign(front, { player: world.join('Picket', PICKET, { gcl: 2, cpu: 100 }) });
    await command("set('expand', false)");
    await front.hurryUntil(() => knownPortals().includes(far.name), 300);
  }

  afterEach(() => front.expectNoErrors());

  longIt('bring a claimer and pioneers to a room that no exit leads to, through global resets', async () => {
    await openPortal(5, FERTILE);

    expect(await command(`claim('${ISLAND}')`)).to.include(`${HOME} will claim ${ISLAND}`);

    await front.hurryUntil(() => {
      if (front.world.time % 97 === 0) front.player.resetGlobal();
      return island.find({ type: 'spawn' }).length > 0;
    }, 2500);
  });

  longIt('are a way for the search for a new colony', async () => {
    await openPortal(5, FERTILE);
    await command("set('expand', true)");
    await front.hurryUntil(() => island.level > 0, 1200);
  });

  longIt('take a team out, and bring it home even when they are about to close', async () => {
    await openPortal(6, FERTILE, 2700);
    const { world, player } = front;
    const user = front.joinRival(script('')).id;
    const squatters = [20, 22, 24].map(y =>
      island.addCreep(
        [
          ['ranged_attack', 8],
          ['move', 12],
          ['heal', 4],
        ],
        { x: 10, y },
        { user },
      ),
    );

    await command(`guard('${ISLAND}')`);
    await front.hurryUntil(() => squatters.every(squatter => !world.refresh(squatter)), 900);
    const team = fightersOf(player).map(({ _id }) => _id);
    expect(team).to.have.length.above(0);
    for (const portal of world.find({ type: 'portal' })) world.update(portal, { decayTime: world.time + 300 });
    await command(`guard('${ISLAND}', false)`);

    const cameHome = new Set<string>();
    await world.runUntil(() => {
      for (const { _id } of creepsIn(HOME)) cameHome.add(_id);
      return team.every(id => cameHome.has(id));
    }, 400);
  });

  longIt('let a team fall back together when they have begun to close', async () => {
    await openPortal(6, FERTILE);
    const { world, player } = front;
    await command(`guard('${ISLAND}')`);
    const isOnIsland = () => fightersOf(player).length > 0 && fightersOf(player).every(({ room }) => room === ISLAND);
    const user = front.joinRival(script('')).id;
    const gunner: BodyPart[] = [
      ['ranged_attack', 8],
      ['move', 12],
      ['heal', 4],
    ];
    for (const y of [20, 22, 24]) island.addCreep(gunner, { x: 5, y }, { user });
    await front.hurryUntil(isOnIsland, 600);
    const team = fightersOf(player);
    expect(team).to.have.length.above(1);

    for (const portal of world.find({ type: 'portal' })) world.update(portal, { decayTime: world.time + 1000 });
    for (const y of [2, 3, 4, 5])
      island.addCreep(
        [
          ['ranged_attack', 40],
          ['heal', 10],
        ],
        { x: 5, y },
        { user },
      );

    await world.runUntil(() => team.every(member => world.refresh(member)?.room === HOME), 300);
  });

  longIt('take a quad to raze a base beyond them', async () => {
    await openPortal(8, [spot(10, 10, 'C')]);
    const { world, player } = front;
    front.joinRival().settle(ISLAND, { at: { x: 20, y: 25 } });
    island.setLevel(7);
    world.update(island.controller, { safeMode: null });
    for (const y of [24, 26]) island.addStructure('tower', { x: 20, y }, { store: { energy: 1000 } });
    await command(`attack('${ISLAND}')`);

    await front.hurryUntil(() => fightersOf(player).filter(({ room }) => room === LANDING).length >= 4, 600);
    await front.hurryUntil(() => island.find({ type: { $in: ['spawn', 'tower'] } }).length === 0, 600);
  });

  longIt('bring home the goods of a deposit', async () => {
    await openPortal(8, [spot(30, 20, '#')]);
    const { world } = front;
    front.updateAll(['storage'], { store: { energy: 600_000 } });
    const deposit = { type: 'deposit', depositType: 'silicon', harvested: 0, decayTime: world.time + 50_000 };
    island.add({ x: 30, y: 20 }, deposit);

    await front.hurryUntil(() => heldIn(front.room, 'silicon') > 0, 2000);
  });

  it('are watched for a rival who lives beyond them', async () => {
    await openPortal(5, FERTILE);
    const { player } = front;
    front.joinRival().settle(ISLAND, { at: { x: 20, y: 25 } });
    // As a scout would have seen it.
    const { picket } = player.memory as { picket: { intel: object } };
    const seen = { seen: front.world.time, sources: [], owner: 'Rival' };
    player.memory = { picket: { ...picket, intel: { ...picket.intel, [ISLAND]: seen } } };

    await front.hurryUntil(() => creepsIn(front.far.name).some(({ name }) => name?.startsWith('lookout')), 200);
  });

  it('let a creep through that is too tired to step off at once', async () => {
    await openPortal(5, []);
    const slow = front.world
      .room(LANDING)
      .addCreep([['work', 3], 'carry', 'move'], { x: 20, y: 25 }, { user: 'Picket' });
    await front.world.runUntil(() => front.world.refresh(slow)?.room === HOME, 250);
  });

  it('are not taken away from home once they would not last for the way back', async () => {
    await openPortal(5, FERTILE, 1400);

    expect(await command(`guard('${ISLAND}')`)).to.include('is refused');
    expect(await command(`claim('${ISLAND}')`)).to.include('cannot be claimed');
    await front.hurryUntil(() => (expect(creepsIn(LANDING, ISLAND)).to.eql([]), front.world.time % 200 === 0), 200);
  });

  it('take no claim that they would not outlast', async () => {
    await openPortal(5, FERTILE, 3000);
    expect(await command(`claim('${ISLAND}')`)).to.match(/the portal in W8N3 closes in \d+ ticks/);
  });

  longIt('are walked round by miners and haulers, and are forgotten when they have decayed', async () => {
    front = await frontierAt(5, [spot(10, 25, 'S'), spot(10, 35, 'C')]);
    const { world, far } = front;
    await front.hurryUntil(() => creepsIn(far.name).length > 2, 600);
    joinByPortals(far, drawField(world, LANDING, ''), { decayTime: world.time + 400 });
    await world.run(5);

    await world.runUntil(() => (expect(creepsIn(LANDING)).to.eql([]), knownPortals().length > 0), 60);
    await world.runUntil(() => (expect(creepsIn(LANDING)).to.eql([]), knownPortals().length === 0), 500);
    expect(world.find({ type: 'portal' })).to.eql([]);
  });
});
