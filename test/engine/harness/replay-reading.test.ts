import { expect } from 'chai';
import { HOME } from '../support/colony';
import { AT, eventfulGame } from '../support/eventful-game';
import { longDescribe } from '../support/long';
import { REMOTE } from '../support/neighbourhood';
import { hasBrowser, useBrowser } from '../support/replay-page';

(hasBrowser ? longDescribe : describe.skip)('reading the replay, in Chromium,', () => {
  const openFile = useBrowser();
  let game: Awaited<ReturnType<typeof eventfulGame>>;
  before(async () => (game = await eventfulGame()));
  const open = (options?: Parameters<typeof openFile>[1]) => openFile(game.file, options);
  const chosen = (replay: Awaited<ReturnType<typeof open>>) =>
    replay.page.locator('#objects option:checked').textContent();

  /** The first worker to enter the remote, and when it does. */
  function traveller() {
    const isAway = ({ room, name }: { room: string; name?: string }) => room === REMOTE && !name!.startsWith('scout');
    const tick = game.ticks.findIndex(played => played?.creeps.some(isAway));
    return { tick, name: game.ticks[tick].creeps.find(isAway)!.name! };
  }

  it('the list names what is clicked during play', async () => {
    const replay = await open({ address: '#tick=50' });
    await replay.select('miner');
    await replay.page.selectOption('#speed', '2');
    await replay.page.getByRole('button', { name: 'Play', exact: true }).click();

    await replay.clickOn(game.ticks[50].spawn);

    await replay.shows('#details', 'Spawn1');
    expect(await chosen(replay)).to.include('spawn at');
  });

  it('a name that is typed in the list is selected, with no zoom, and as one step of the history', async () => {
    const replay = await open({ address: `#tick=${AT.invader}` });
    const { name } = game.ticks[AT.invader].creeps.findLast(({ room }) => room === HOME)!;
    const history = () => replay.page.evaluate<number>('history.length');
    const before = await history();
    await replay.page.focus('#objects');

    await replay.page.keyboard.type(name!);
    await replay.shows('#details', name!);
    for (const key of ['ArrowDown', 'ArrowUp']) await replay.page.keyboard.press(key);

    await replay.until(async () => (await chosen(replay)) === name);
    expect(await history()).to.equal(before + 1);
    await replay.tab('Story');
    expect(replay.page.url()).not.to.include('camera');
  });

  it("a hauler's story is whole, with its rooms and each new reason", async () => {
    const replay = await open({ address: `#tick=${AT.raid - 1}` });
    const born = game.ticks.findIndex(played => played?.creeps.some(({ name }) => name!.startsWith('hauler')));
    await replay.select(game.ticks[born].creeps.find(({ name }) => name!.startsWith('hauler'))!.name!);
    await replay.tab('Story');
    await replay.shows('#story', 'gives');

    const lines = await replay.page.locator('#story li').allInnerTexts();

    expect(lines.length).to.be.above(30);
    expect(lines.filter(line => !/^[\d–]+ {2}W\dN\d {2}/.test(line))).to.eql([]);
    expect(lines.at(-1)).to.include('is being spawned');
    expect(lines.filter(line => line.includes('is bringing')).length).to.be.above(2);
  });

  it('Back leaves the map, and a reload keeps the overlay, the tab and the zoom', async () => {
    const replay = await open({ address: `#tick=${AT.end}` });
    const { page } = replay;
    await replay.switchOn('plan');
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await replay.until(async () => page.url().includes('camera'));
    const address = page.url();

    await page.getByRole('button', { name: 'Map' }).click();
    await replay.until(async () => (await page.innerText('#notes')) === '');
    await page.goBack();
    await replay.shows('#notes', 'plan: drawn');
    const picture = await replay.picture();
    await page.reload();

    await replay.shows('#notes', 'plan: drawn');
    expect(await page.getByRole('checkbox', { name: 'plan' }).isChecked()).to.equal(true);
    expect((await replay.picture()) === picture).to.equal(true);
    expect(page.url()).to.equal(address);
  });

  it('the selection stays through the map and the next room, and shows on the map', async () => {
    const { tick, name } = traveller();
    const replay = await open({ address: `#tick=${tick - 10}` });
    const { page } = replay;
    await replay.select(name);

    await page.selectOption('#room', REMOTE);
    await page.getByRole('button', { name: 'A tick on' }).click();
    await replay.showsTick(tick - 9);
    expect([await page.inputValue('#room'), await chosen(replay)]).to.eql([REMOTE, name]);

    await page.getByRole('button', { name: 'Map' }).click();
    const withTrip = await replay.picture();
    expect(await chosen(replay)).to.equal(name);
    await page.selectOption('#objects', '');
    expect((await replay.picture()) === withTrip).to.equal(false);
  });

  it('idle spawn time has a plot, with its reason', async () => {
    const tick = game.ticks.findIndex((played, at) => at > 20 && played && !played.spawn.spawning);
    const replay = await open({ address: `#tick=${tick + 1}&tab=plots` });

    expect(await replay.shows('#plots', 'idle spawn time')).to.match(
      /while energy is missing 100\s+with full energy 0\s+Spawn1 is waiting for \d+ energy, for the next \w+/,
    );
  });

  it('events are found by level, tick and kind, orders and the journal too', async () => {
    const replay = await open();
    async function found(text: string) {
      await replay.page.fill('#search', text);
      return (await replay.page.locator('#events button:visible').allInnerTexts()).join('\n');
    }

    expect(await found('rcl 4')).to.include('Picket is at RCL 4');
    expect(await found('RCL 3')).not.to.include('RCL 4');
    expect(await found(String(AT.invader))).to.include('Invader comes armed');
    expect(await found('death'))
      .to.include('is killed')
      .and.not.include('rots');
    expect(await found('waste'))
      .to.include('rots')
      .and.not.include('is killed');
    expect(await found('journal')).to.include('Picket: W7N3 is under attack');
    expect(await found('order')).to.equal(
      `${AT.order}    Picket types: bot.get('allies')\n${AT.order}    Picket gets the answer: allies = []`,
    );
  });

  it('at 390 px, a remote is entered by its exit, and the dashboard can be read', async () => {
    const replay = await open({ address: `#tick=${AT.end}`, width: 390, height: 740, hasTouch: true });
    const { page } = replay;
    await page.selectOption('#room', REMOTE);
    await replay.until(async () => /W8N3&camera=49_/.test(page.url()));

    await page.selectOption('#room', HOME);
    await replay.switchOn('dashboard');

    expect(await replay.shows('#dashboard', 'Limited by')).to.match(/RCL\s+4/);
    expect(await replay.isInView('#dashboard')).to.equal(true);
    expect(
      await page.evaluate("(box => box.scrollWidth - box.clientWidth)(document.getElementById('dashboard'))"),
    ).to.equal(0);
  });
});
