// Keeps the address and the browser's history in step with the view.

/** Browsers refuse an address that changes more often. */
const PERIOD_MS = 300;

export class Address {
  /** The address that was last written or followed. */
  private last = location.hash;
  private timer?: number;

  /** `current` gives the address of the view, and `follow` is told when Back or the user has changed it. */
  constructor(
    private readonly current: () => string,
    follow: (address: string) => void,
  ) {
    window.onhashchange = (): void => {
      this.last = location.hash;
      follow(this.last);
    };
  }

  replaceSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.write('replaceState');
    }, PERIOD_MS);
  }

  write(how: 'pushState' | 'replaceState'): void {
    const address = this.current();
    // Back may have reached another address that the page has not been told of yet.
    if (address === this.last || location.hash !== this.last) return;
    history[how](null, '', address);
    this.last = location.hash;
  }
}
