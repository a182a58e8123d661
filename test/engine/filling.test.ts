import { expect } from 'chai';
import { World } from '../../sim/world/world';
import { Colony, HOME } from './support/colony';
import { longIt } from './support/long';
import { openWorks, storeOf } from './support/works';

/** The path to each extension leads nearer to the other. */
const HAIRPINS = `
  ###e.........###
  ############.###
  ##.....h.....###
  ##.#############
  ##..........e###
  ##.#############
  ##.#############
  ##.#############
  ##.#############
  ##.#############
  ##.#############
  ##..............
  S......a.......C`;

describe('filling', () => {
  it('keeps to one extension while the path leads past another behind a wall', async () => {
    const world = await World.open({ raids: false });
    const { a, e, h } = world.draw(HOME, HAIRPINS);
    const colony = Colony.settle(world, HOME, { at: a[0] });
    const { room } = colony;
    room.setLevel(2);
    for (const at of e) room.addStructure('extension', at);
    room.addCreep(['carry', 'carry', 'move', 'move'], h[0], { name: `hauler-${HOME}-1`, store: { energy: 100 } });
    world.watchers.push({ before: () => colony.updateAll(['spawn'], { store: { energy: 300 } }) });

    await world.runUntil(() => colony.own('extension').some(each => storeOf(each).energy > 0), 25);

    colony.expectNoErrors();
  });

  longIt("puts the filler's load back while nothing is to be spawned", async () => {
    const works = await openWorks();
    const { world } = works;
    const filler = () => works.own('creep').find(({ name }) => name?.startsWith('filler'))!;
    await works.runFedUntil(() => works.own('spawn').every(({ spawning }) => !spawning), 400);
    world.update(filler(), { store: { energy: 500 } });

    await works.runFedUntil(() => !storeOf(filler()).energy, 60);

    expect(works.room.find({ type: 'energy' }).filter(({ energy }) => Number(energy) > 400)).to.eql([]);
    works.expectNoErrors();
  });
});
