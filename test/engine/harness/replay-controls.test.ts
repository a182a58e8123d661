import { expect } from 'chai';
import { longDescribe } from '../support/long';
import { HOME } from '../support/colony';
import { AT, eventfulGame, RAMPART } from '../support/eventful-game';
import { REMOTE } from '../support/neighbourhood';
import { hasBrowser, useBrowser } from '../support/replay-page';

(hasBrowser ? longDescribe : describe.skip)("the replay page's controls, in Chromium", () => {
  const openFile = useBrowser();
  const open = async (options?: Parameters<typeof openFile>[1]) => openFile((await eventfulGame()).file, options);

  it('zooms by the wheel, and pans into the next room', async () => {
    const replay = await open({ address: `#tick=${AT.end}` });
    const { mouse } = replay.page;
    await mouse.move(50, 400);
    await mouse.down();
    await mouse.move(600, 400, { steps: 5 });
    await mouse.up();
    await replay.showsRoom(REMOTE);
    const whole = await replay.picture();

    await mouse.wheel(0, -300);
    await replay.until(async () => (await replay.picture()) !== whole);
  });

  it('gives Space and the arrows to time, whatever has the focus', async () => {
    const replay = await open();
    const { keyboard } = replay.page;
    await replay.event('is at RCL 4').click();
    await keyboard.press('Space');
    await replay.until(async () => (await replay.tick()) > AT.level + 1);
    await keyboard.press('Space');
    await replay.page.getByRole('button', { name: 'Play', exact: true }).waitFor();

    await replay.goTo(50);
    await replay.page.focus('#objects');
    expect(await replay.select('rampart')).to.include(`${RAMPART.x},${RAMPART.y}`);
    await keyboard.press('ArrowRight');
    await replay.showsTick(51);
    await replay.shows('#details', 'rampart');

    await replay.tab('Plots');
    await keyboard.press('Tab');
    expect(await replay.page.evaluate('document.activeElement.tagName')).to.equal('FIGURE');
    await keyboard.press('Shift+ArrowRight');
    await replay.shows('#plots', 'At tick 151:');
  });

  it('keeps the room in view when a plot is clicked, and the figures under the pointer in play', async () => {
    const replay = await open();
    await replay.tab('Plots');
    const plot = replay.page.locator('.u-over').last();
    await plot.click();
    await replay.until(async () => (await replay.tick()) > 0);
    const tick = await replay.tick();
    expect(tick).to.be.closeTo(AT.end / 2, 2);
    expect(await replay.isInView('#view')).to.equal(true);

    await replay.page.getByRole('button', { name: 'Play', exact: true }).click();
    await plot.hover();
    await replay.until(async () => (await replay.tick()) > tick + 3);

    expect(await replay.page.locator('.figures').last().innerText()).to.include(`At tick ${tick}:`);
  });

  it('can be read and tapped 390 px wide, with the room beside its details and the events', async () => {
    const replay = await open({ width: 390, height: 740, hasTouch: true });
    await replay.event('pile of XGHO2').tap();
    await replay.page.getByRole('button', { name: 'A tick on' }).tap();
    await replay.showsTick(1);
    await replay.page.selectOption('#objects', '');
    const { width, height } = (await replay.page.locator('#view').boundingBox())!;

    // The view is centred on the pile, and a tap 7 px beside its middle is still on its tile.
    await replay.page.tap('#view', { position: { x: width / 2 + 7, y: height / 2 - 7 } });

    await replay.shows('#details', 'pile of XGHO2');
    for (const selector of ['#view', '#details', '#zoom-in', 'nav'])
      expect(await replay.isInView(selector), selector).to.equal(true);
    expect(await replay.page.evaluate('document.documentElement.scrollWidth')).to.equal(390);
  });

  it('filters the events by kind and by text', async () => {
    const replay = await open();
    const listed = () => replay.page.locator('#events button:visible').allInnerTexts();
    await replay.page.getByRole('checkbox', { name: 'waste' }).press('Enter');
    expect((await listed()).join())
      .to.include('is killed')
      .and.not.include('rots');

    await replay.page.locator('#search').pressSequentially('INVADER armed');

    expect(await listed()).to.eql([`${AT.invader}  W7N3  Invader comes armed`]);
  });

  it('keeps the tick, room and selection in the address, for a reload and for Back', async () => {
    const replay = await open({ address: '#tick=nonsense&room=constructor&selected=__proto__' });
    await replay.goTo(30);
    await replay.event('is at RCL 4').click();
    await replay.page.selectOption('#room', REMOTE);
    await replay.page.goBack();
    await replay.showsRoom(HOME);
    await replay.page.reload();
    await replay.showsTick(AT.level);
    expect(await replay.shows('#details', 'controller')).to.match(/Level\s+4/);

    await replay.page.goBack();

    await replay.showsTick(30);
  });
});
