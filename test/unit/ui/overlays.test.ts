import { expect } from 'chai';
import { tileAt } from '../../../src/grid/tile';
import { changeSetting } from '../../../src/runtime/settings';
import type * as Overlays from '../../../src/ui/overlays';
import { addRoom, tick, useGame } from '../support/game';
import { load } from '../support/heap';

describe('ui/overlays', () => {
  useGame();

  /** What is drawn in a room that a wall cuts in two. */
  function draw() {
    const room = addRoom();
    room.terrain.fill(TERRAIN_MASK_WALL, tileAt(0, 30), tileAt(0, 31));
    tick();
    load<typeof Overlays>('ui/overlays').drawOverlays(room);
    return { texts: room.visual.text.args, rects: room.visual.rect.args };
  }

  it('draws nothing by default', () => {
    expect(draw()).to.deep.equal({ texts: [], rects: [] });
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
    expect(rects).to.have.length(46 * (26 + 15));
    expect(new Set(rects.map(([, , , , style]) => style.fill)).size).to.equal(2);
  });

  it('passes over a stored name that is no overlay', () => {
    changeSetting('overlays', ['gone', 'regions']);
    expect(draw().rects).not.to.have.length(0);
  });
});
