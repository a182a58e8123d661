import { expect } from 'chai';
import { fortAt } from './support/fort';
import { longIt } from './support/long';
import { rangeOf } from './support/war';
import { heldIn, openWorks, storeOf } from './support/works';

describe('a mineral in the wrong place', () => {
  longIt("is cleared out of the controller's container by a colony whose haulers are all busy", async () => {
    const fort = await fortAt(4);
    const { world, room } = fort;
    const [container] = room.find({ type: 'container' }).filter(each => rangeOf(each, room.controller) <= 4);
    world.update(room.find({ type: 'storage' })[0], { store: { energy: 50_000 } });
    world.update(container, { store: { energy: 0, L: 2000 } });

    await world.runUntil(() => heldIn(room, 'L', 'storage') === 2000, 400);
    await world.runUntil(() => (storeOf(container).energy ?? 0) > 0, 100);

    fort.expectNoErrors();
  });

  longIt('is picked up from the ground while a nearly full storage has space for it', async () => {
    const fort = await fortAt(4);
    const { world, room } = fort;
    fort.updateAll(['storage'], { store: { energy: 950_000 } });
    room.add(fort.freeTiles()[20], { type: 'energy', resourceType: 'UH2O', UH2O: 600 });

    await world.runUntil(() => heldIn(room, 'UH2O', 'storage') > 300, 400);

    fort.expectNoErrors();
  });

  longIt('is put away by an upgrader that is full of it', async () => {
    const fort = await fortAt(4);
    const { world, room } = fort;
    const upgrader = fort.own('creep').find(({ name, spawning }) => name?.startsWith('upgrader') && !spawning)!;
    world.update(upgrader, { store: { L: upgrader.storeCapacity } });

    await world.runUntil(() => heldIn(room, 'L', 'storage') === upgrader.storeCapacity, 350);

    fort.expectNoErrors();
  });

  longIt('is packed when it fills the storage, though energy is short', async () => {
    const works = await openWorks();
    await works.set({ labs: false, minerals: false });
    works.stock('storage', { energy: 30_000, L: 880_000 });

    await works.world.runUntil(() => heldIn(works.room, 'lemergium_bar', 'factory', 'storage', 'terminal') > 0, 200);

    expect(await works.player.console('bot.mines()')).to.not.include('the storage is full');
    works.expectNoErrors();
  });
});
