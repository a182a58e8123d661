// A browser for the replay page's tests and its benchmark.
import type { Browser } from 'playwright-core';
import which from 'which';

function findBrowser(): string | undefined {
  for (const name of ['chromium', 'google-chrome']) {
    const file = which.sync(name, { nothrow: true });
    if (file) return file;
  }
  return undefined;
}

export const BROWSER = process.env.PICKET_BROWSER ?? findBrowser();

/** Playwright is a development dependency, so this works only in a checkout. */
export async function launchBrowser(): Promise<Browser> {
  if (!BROWSER) throw new Error('No browser was found. Put chromium on PATH, or its path in PICKET_BROWSER.');
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: BROWSER,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
}
