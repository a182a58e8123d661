import { expect } from 'chai';
import { tileAt } from '../../../../src/grid/tile';
import { type Plan, tilesOf } from '../../../../src/planner/layout/plan';
import { changeSetting } from '../../../../src/runtime/settings/settings';
import type * as Overlays from '../../../../src/ui/visuals/overlays';
import { penFor } from '../../../../src/ui/visuals/pen';
import type * as Scenes from '../../../../src/ui/visuals/scene';
import { dug } from '../../support/drawn';
import { addRoom, printed, tick, useGame } from '../../support/game';
import { load } from '../../support/heap';
import { hallLot, planFor } from '../../support/planner-inputs';

const tilesIn = (rects: number[][]) => rects.reduce((sum, [, , width, height]) => sum + width * height, 0);

describe('ui/visuals/overlays', () => {
  useGame();

  /** By default, what is drawn in a room that a wall cuts in two. */
  function draw(terrain = dug([0, 0, 49, 29], [0, 31, 49, 49]), plan?: Plan) {
    const room = addRoom();
    room.terrain.set(terrain);
    tick();
    load<typeof Overlays>('ui/visuals/overlays').drawOverlays(
      () => penFor(room.visual),
      () => load<typeof Scenes>('ui/visuals/scene').sceneInGame({ room: room.name, tile: tileAt(20, 20) }, plan),
    );
    const { text, rect, circle, line } = room.visual;
    return { texts: text.args, rects: rect.args, circles: circle.args, lines: line.args };
  }

  it('draws nothing by default', () => {
    expect(draw()).to.deep.equal({ texts: [], rects: [], circles: [], lines: [] });
  });

  it('writes the distance transform on every open tile', () => {
    changeSetting('overlays', ['transform']);
    const { texts } = draw();
    expect(texts).to.have.length(2450);
    expect(texts.find(([, x, y]) => x === 20 && Math.round(y) === 26)?.[0]).to.equal('4');
  });

  it('gives each region a colour of its own', () => {
    changeSetting('overlays', ['regions']);
    const { rects } = draw();
    expect(tilesIn(rects)).to.equal(46 * (26 + 15));
    expect(new Set(rects.map(([, , , , style]) => style.fill)).size).to.equal(2);
  });

  it('writes the ticks from the anchor on each tile that can be reached', () => {
    changeSetting('overlays', ['distances']);
    const { texts } = draw();
    expect(texts.find(([, x, y]) => x === 30 && Math.round(y) === 20)?.[0]).to.equal('9');
    expect(texts.filter(([, , y]) => y > 30)).to.deep.equal([]);
  });

  it('marks the choke between two halls', () => {
    changeSetting('overlays', ['chokes']);
    const { circles } = draw(dug([5, 5, 15, 15], [25, 5, 35, 15], [16, 10, 24, 10]));
    expect(circles.map(([x, y]) => [x, y])).to.deep.equal([[20, 10]]);
  });

  it('draws no plan and no coverage until there is a plan', () => {
    changeSetting('overlays', ['plan', 'coverage']);
    expect(Object.values(draw()).flat()).to.deep.equal([]);
  });

  describe('with a plan', () => {
    const input = hallLot();
    let plan: Plan;
    before(() => (plan = planFor(input)));

    it('draws what stands at a level', () => {
      const towers = ['plan2', 'plan3', 'plan7', 'plan'].map(name => {
        changeSetting('overlays', [name]);
        return draw(input.terrain, plan).texts.filter(([text]) => text === 'T').length;
      });
      expect(towers).to.deep.equal([0, 1, 3, 6]);
    });

    it('shades the approaches up to the wall, and writes the damage in front of it', () => {
      const wallX = tilesOf(plan.placements, 'rampart')[0] % 50;

      changeSetting('overlays', ['approaches']);
      expect(tilesIn(draw(input.terrain, plan).rects)).to.equal(3 * (wallX + 1));

      changeSetting('overlays', ['coverage']);
      const { texts } = draw(input.terrain, plan);
      expect(texts.map(([, x]) => x)).to.deep.equal(Array(3).fill(wallX - 1));
      for (const [text] of texts) expect(Number(text)).to.be.within(2, 3.6);
    });
  });

  it('stops short of what the game draws in a room, and says so once', () => {
    changeSetting('overlays', ['transform']);
    const { visual } = addRoom('W2N2');
    visual.getSize = () => visual.text.callCount * 1024;
    for (let i = 0; i < 2; i++) {
      tick();
      load<typeof Overlays>('ui/visuals/overlays').drawOverlays(
        () => penFor(visual),
        () => load<typeof Scenes>('ui/visuals/scene').sceneInGame({ room: 'W2N2', tile: tileAt(20, 20) }, undefined),
      );
    }
    expect(visual.text.callCount).to.equal(500);
    expect(printed).to.have.length(1);
  });

  it('passes over a stored name that is no overlay', () => {
    changeSetting('overlays', ['gone', 'regions']);
    expect(draw().rects).not.to.have.length(0);
  });
});
