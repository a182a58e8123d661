import { expect } from 'chai';
import { longDescribe } from '../support/long';
import { HOME } from '../support/colony';
import { AT, eventfulGame, HTML, PILE, TOWER } from '../support/eventful-game';
import { REMOTE } from '../support/neighbourhood';
import { hasBrowser, useBrowser } from '../support/replay-page';

(hasBrowser ? longDescribe : describe.skip)(
  'the replay page, in Chromium (set PICKET_BROWSER if it is not on PATH)',
  () => {
    const openFile = useBrowser();
    let game: Awaited<ReturnType<typeof eventfulGame>>;
    before(async () => (game = await eventfulGame()));
    const open = (options?: Parameters<typeof openFile>[1]) => openFile(game.file, options);
    const creepAt = (tick: number, name: string) => game.ticks[tick]?.creeps.find(creep => creep.name === name);
    const firstTick = (isIt: (played: (typeof game.ticks)[number], tick: number) => unknown) =>
      game.ticks.findIndex((played, tick) => played && isIt(played, tick));

    it('shows each creep where the engine had it, with its mission, going forwards and back', async () => {
      const replay = await open();
      for (const tick of [205, 60, 199, 200]) {
        const creep = game.ticks[tick].creeps.findLast(({ room }) => room === HOME)!;
        // The view would follow the last creep into another room.
        await replay.page.selectOption('#objects', '');
        await replay.goTo(tick);
        await replay.clickOn(creep);

        expect(await replay.shows('#details', creep.name!))
          .to.include(`${creep.x},${creep.y}`)
          .and.match(/Mission\s+\w+.*\s+Why\s+\w+/);
        expect(await replay.shows('#tooltip', creep.name!)).to.include('(Picket)');
      }
    });

    it('tells what a hauler fetches, and to whom it gave how much', async () => {
      const giftIn = ({ events, spawn, creeps }: (typeof game.ticks)[number]) =>
        events.find(
          ({ verb, actor, target }) =>
            verb === 'transfer' &&
            target === spawn._id &&
            creeps.some(({ _id, name }) => _id === actor && name!.startsWith('hauler')),
        );
      const tick = firstTick(giftIn);
      const [{ actor, amount }, { spawn, creeps }] = [giftIn(game.ticks[tick])!, game.ticks[tick]];
      const gift = `gives ${amount} energy to spawn at ${spawn.x},${spawn.y}`;
      const replay = await open({ address: `#tick=${tick - 1}` });

      expect(await replay.select(creeps.find(({ _id }) => _id === actor)!.name!))
        .to.match(/Why\s+bringing \d+ energy to/)
        .and.include(`${gift}, in 1 tick`);
      await replay.page.keyboard.press('ArrowRight');
      await replay.showsTick(tick);
      expect(await replay.shows('#details', gift)).to.match(/Why\s+fetching energy from the source/);
      await replay.tab('Story');
      expect(await replay.shows('#story', gift)).to.match(/picks up \d+ energy from the pile|gives \d+ energy to it/);
    });

    it('follows a creep into the next room, and tells its death', async () => {
      const tick = firstTick(({ creeps }) => creeps.some(({ room }) => room === REMOTE));
      const replay = await open({ address: `#tick=${tick - 2}` });
      await replay.select(game.ticks[tick].creeps.find(({ room }) => room === REMOTE)!.name!);
      await replay.goTo(tick);
      await replay.showsRoom(REMOTE);

      await replay.goTo(AT.invader);
      await replay.page.selectOption('#room', HOME);
      await replay.select('invader');
      await replay.goTo(AT.end);
      expect(await replay.shows('#details', 'End')).to.match(
        /It is killed by Picket's tower at 20,30 \(\d+\), at tick 3\d\d/,
      );
    });

    it('shows a spawn that is spawning as a spawn', async () => {
      const tick = firstTick(({ spawn }) => spawn.spawning);
      const replay = await open({ address: `#tick=${tick}` });
      const { spawn } = game.ticks[tick];
      const [red, green, blue] = await replay.colourAt({ ...spawn, x: spawn.x + 0.645 });

      expect(Math.min(red, green, blue), 'its light rim').to.be.above(130);
      await replay.clickOn(spawn);
      expect(await replay.shows('#details', 'spawn Spawn1')).to.match(/Doing\s+spawns miner/);
    });

    it('says why a room is empty before its first visit, and leads there by the exit and by the map', async () => {
      const replay = await open();
      await replay.clickOn(game.exit);
      await replay.showsRoom(REMOTE);
      expect(await replay.shows('#notes', 'No player has been in')).to.match(/recorded from tick [1-9]/);

      await replay.goTo(AT.raid);
      await replay.page.getByRole('button', { name: 'Map' }).click();
      await replay.page.hover('#view', { position: await replay.pointOf({ x: 12, y: 25 }) });
      expect(await replay.shows('#tooltip', REMOTE)).to.include('reserved by Picket');
      await replay.page.hover('#view', { position: await replay.pointOf({ x: 37, y: 25 }) });
      expect(await replay.shows('#tooltip', HOME))
        .to.include('Picket, level 4')
        .and.include('a fight');
      await replay.clickOn({ x: 37, y: 25 });
      await replay.showsRoom(HOME);
    });

    it("gives the dashboard's age, and draws it again for a level and in a fight", async () => {
      const replay = await open();
      await replay.event('is at RCL 4').click();
      await replay.switchOn('dashboard');
      expect(await replay.shows('#notes', 'ago')).to.match(/dashboard: drawn \d+ ticks ago/);

      for (const [tick, since] of [
        [AT.level + 3, AT.level],
        [AT.end, AT.raid + 1],
      ]) {
        await replay.goTo(tick);
        const [, drawnAt = tick] = /at tick (\d+)/.exec(await replay.shows('#notes', 'dashboard: drawn')) ?? [];
        expect(Number(drawnAt)).to.be.within(since, tick);
      }
    });

    it('shows an overlay, or says why not', async () => {
      const replay = await open();
      await replay.switchOn('plan');
      expect(await replay.shows('#notes', 'plan')).to.match(/not drawn yet; next drawn here at tick \d+/);
      await replay.goTo(AT.end);
      await replay.page.selectOption('#room', REMOTE);
      await replay.shows('#notes', "drawn only in Picket's own colonies");
      await replay.page.selectOption('#room', HOME);
      await replay.goTo(AT.raid + 5);
      await replay.page.getByRole('checkbox', { name: 'plan' }).uncheck();
      const bare = await replay.picture();

      for (const name of ['plan', 'dashboard', 'danger']) {
        await replay.switchOn(name);
        await replay.shows('#notes', `${name}: drawn`);
        expect((await replay.picture()) === bare, name).to.equal(false);
        await replay.page.getByRole('checkbox', { name }).uncheck();
      }
      expect((await replay.picture()) === bare).to.equal(true);
      await replay.goTo(AT.level);
      await replay.switchOn('danger');
      await replay.shows('#notes', 'danger: nothing here can hurt a creep');
    });

    it("reads the towers' spending at the tick when they fire, with what is lost and the CPU limit", async () => {
      const tick = firstTick(
        ({ events }, at) => at >= AT.invader && events.some(({ verb }) => verb === 'rangedAttack'),
      );
      const replay = await open({ address: `#tick=${tick}` });
      await replay.tab('Plots');

      expect(await replay.shows('#plots', `At tick ${tick}:`))
        .to.match(/towers 10\b/)
        .and.match(/lost \d/)
        .and.include('the limit 20')
        .and.include('means of 5 ticks');
      await replay.goTo(AT.invader - 1);
      expect(await replay.page.innerText('#plots')).to.match(/towers 0\b/);
    });

    it('selects the dead for a death, with the killer and the place, and lists the blows', async () => {
      const replay = await open();
      await replay.event(/Picket's miner.* is killed/).click();

      await replay.showsTick(AT.raid);
      expect(await replay.shows('#details', 'It is killed by'))
        .to.include(`${HTML}'s ${HTML} (900)`)
        .and.match(/Owner\s+Picket\s+Where\s+W7N3 \d+,\d+/);
      await replay.tab('Fight');
      expect(await replay.shows('#fight', 'attacks miner')).to.include(
        'dismantler dismantles rampart at 30,10 for 2,000',
      );
      await replay.tab('Events');
      await replay.event("Invader's invader at").click();
      await replay.shows('#details', "killed by Picket's tower");
    });

    it('ends a beam where its target is', async () => {
      const tick = firstTick(({ events }, at) => {
        const [now, before] = [creepAt(at, 'invader'), creepAt(at - 1, 'invader')];
        return (
          now && before && now.x !== before.x && now.y !== before.y && events.some(({ target }) => target === now._id)
        );
      });
      const replay = await open({ address: `#tick=${tick}` });
      const { x, y } = creepAt(tick, 'invader')!;

      const [red, green] = await replay.colourAt({ x: x + (TOWER.x - x) / 8, y: y + (TOWER.y - y) / 8 });

      expect(red).to.be.above(green + 50);
    });

    it('names a reservation, the resource of a pile, and dismantling', async () => {
      const replay = await open({ address: '#tick=1' });
      await replay.clickOn(PILE);
      expect(await replay.shows('#details', 'pile of XGHO2'))
        .to.match(/Holds\s+899 XGHO2/)
        .and.not.include('energy');
      await replay.goTo(AT.raid);
      expect(await replay.select('dismantler')).to.match(/Doing\s+dismantles rampart/);
      await replay.page.selectOption('#room', REMOTE);
      await replay.shows('#details', REMOTE);
      expect(await replay.select('controller'))
        .to.match(/Reserved\s+by Picket, for 2,5\d\d ticks/)
        .and.not.include('Level');
    });

    it("goes to an error, and keeps other players' HTML as text, as the console does", async () => {
      const replay = await open();
      await replay.event('<b>bold</b>').press('Enter');
      await replay.showsTick(AT.raid);

      await replay.clickOn(creepAt(AT.raid, HTML)!);
      await replay.shows('#details', `creep ${HTML}`);
      expect(await replay.select('controller')).to.include(HTML);
      expect(await replay.page.title()).to.equal(HTML);
      expect(await replay.page.locator('img, b').count()).to.equal(0);
      expect(game.consoleLines.join()).to.include('‹img').and.not.include('<').and.not.include('&lt;');
    });
  },
);
