// Space and the arrows to the sides always move time, whatever has the focus. Enter works a switch.
const LONG_STEP = 100;

export interface Controls {
  togglePlay(): void;
  step(ticks: number): void;
  zoomBy(factor: number): void;
  toggleMap(): void;
}

export const ZOOM_STEP = 1.5;

export function listenToKeys(controls: Controls): void {
  const isTyping = ({ target }: KeyboardEvent): boolean => (target as HTMLElement).matches('[type=search]');
  document.onkeydown = (event): void => {
    const target = event.target as HTMLElement;
    const ticks = event.shiftKey ? LONG_STEP : 1;
    const actions: Record<string, (() => void) | false | undefined> = {
      ' ': () => controls.togglePlay(),
      ArrowLeft: () => controls.step(-ticks),
      ArrowRight: () => controls.step(ticks),
      '+': () => controls.zoomBy(ZOOM_STEP),
      '-': () => controls.zoomBy(1 / ZOOM_STEP),
      m: !target.matches('select') && (() => controls.toggleMap()),
      Enter: target.matches('[type=checkbox]') && (() => target.click()),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey || isTyping(event)) return;
    event.preventDefault();
    action();
  };
  // Firefox presses a button when Space is let go.
  document.onkeyup = (event): void => void (event.key === ' ' && !isTyping(event) && event.preventDefault());
}
