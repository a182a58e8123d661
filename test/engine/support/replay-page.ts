import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import pWaitFor from 'p-wait-for';
import type { Browser, Page } from 'playwright-core';
import type { Position } from '../../../sim/geometry/terrain';
import { BROWSER, launchBrowser } from '../../../sim/replay/browser';
import type { Recorder } from '../../../sim/replay/recorder';
import { replayWriter } from '../../../sim/replay/write';
import { IS_INSTALLED } from '../../../sim/util/package';
import { scratchPath } from './scratch';

const TIMEOUT_MS = 30_000;

/** The replay page, as a user works it. */
class ReplayPage {
  constructor(readonly page: Page) {}

  showsTick = (tick: number) => this.page.getByText(`Tick ${tick.toLocaleString('en-US')} of`).waitFor();
  goTo = (tick: number) => this.page.fill('#scrubber', String(tick)).then(() => this.showsTick(tick));
  tab = (name: string) => this.page.getByRole('radio', { name }).check();
  event = (text: string | RegExp) => this.page.locator('#events button', { hasText: text }).first();
  picture = () => this.drawn().then(() => this.page.evaluate<string>(`document.getElementById('view').toDataURL()`));
  tick = async () => Number(await this.page.inputValue('#scrubber'));

  /** Waits until an element has the text, and returns all of its text. */
  async shows(selector: string, text: string | RegExp) {
    await this.page.locator(selector, { hasText: text }).waitFor();
    return this.page.innerText(selector);
  }

  showsRoom = (room: string) => this.until(async () => (await this.page.inputValue('#room')) === room);

  /** The page's security policy forbids Playwright's own `waitForFunction`. */
  until = (isDone: () => Promise<boolean>) => pWaitFor(isDone, { timeout: TIMEOUT_MS });

  /** Waits for the frames that are due. */
  drawn = () =>
    this.page.evaluate('(async () => { for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame); })()');

  /** A tile's place on the canvas, while that shows one whole room. */
  async pointOf({ x, y }: Position) {
    const { width, height } = (await this.page.locator('#view').boundingBox())!;
    const pixels = Math.min(width, height) / 50;
    return { x: width / 2 + (x - 24.5) * pixels, y: height / 2 + (y - 24.5) * pixels };
  }

  async clickOn(tile: Position) {
    await this.page.click('#view', { position: await this.pointOf(tile) });
    await this.drawn();
  }

  async colourAt(tile: Position) {
    const { x, y } = await this.pointOf(tile);
    await this.drawn();
    return this.page.evaluate<number[]>(
      `[...document.getElementById('view').getContext('2d').getImageData(${x}, ${y}, 1, 1).data]`,
    );
  }

  /** Chooses from the list, and returns the details. */
  async select(text: string) {
    await this.drawn();
    const option = this.page.locator('#objects option', { hasText: text }).first();
    await this.page.selectOption('#objects', await option.getAttribute('value'));
    await this.drawn();
    return this.shows('#details', text.replace(/ at .*/, ''));
  }

  async switchOn(overlay: string) {
    await this.tab('Overlays');
    await this.page.getByRole('checkbox', { name: overlay }).check();
  }

  /** Whether all of an element is in the window. */
  async isInView(selector: string) {
    const [{ x, y, width, height }, window] = [
      (await this.page.locator(selector).first().boundingBox())!,
      this.page.viewportSize()!,
    ];
    return x >= 0 && y >= 0 && x + width <= window.width + 1 && y + height <= window.height + 1;
  }
}

export async function saveReplay(recorder: Recorder, title: string) {
  const file = scratchPath(`${title.replace(/\W/g, '')}.html`);
  (await replayWriter())(recorder.toReplay(title), file);
  return file;
}

/** The package has no Playwright. */
export const hasBrowser = !!BROWSER && !IS_INSTALLED;

/** Gives the tests of a `describe` a way to open a replay or a live view. A page's error, or any other request, fails its test. */
export function useBrowser() {
  let browser: Browser | undefined;
  const faults: string[] = [];
  afterEach(async () => {
    for (const context of browser?.contexts() ?? []) await context.close();
    expect(faults.splice(0)).to.eql([]);
  });
  after(() => browser?.close());
  return async (file: string, { address = '', width = 1280, height = 800, hasTouch = false } = {}) => {
    browser ??= await launchBrowser();
    const isLive = file.startsWith('http:');
    const url = isLive ? file : pathToFileURL(file).href;
    const page = await browser.newPage({ viewport: { width, height }, offline: !isLive, hasTouch });
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', error => faults.push(error.message));
    // The warning is about the tests' own reading of the canvas.
    page.on('console', message => message.text().includes('willReadFrequently') || faults.push(message.text()));
    page.on(
      'request',
      request => [url, 'data:'].some(start => request.url().startsWith(start)) || faults.push(request.url()),
    );
    await page.goto(url + address);
    await page.getByText(/^Tick [\d,]+ of/).waitFor();
    return new ReplayPage(page);
  };
}
