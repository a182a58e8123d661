// Space and the arrows to the sides always move time, whatever has the focus. Enter works a switch.
const LONG_STEP = 100;

export interface Controls {
  togglePlay(): void;
  step(ticks: number): void;
  zoomBy(factor: number): void;
  toggleMap(): void;
}

export const ZOOM_STEP = 1.5;

const isTyping = ({ target }: KeyboardEvent): boolean => (target as HTMLElement).matches('[type=search], [type=text]');

const isBrowserShortcut = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;

function actionFor(event: KeyboardEvent, controls: Controls): (() => void) | undefined {
  const target = event.target as HTMLElement;
  const ticks = event.shiftKey ? LONG_STEP : 1;
  const actions: Record<string, (() => void) | undefined> = {
    ' ': () => controls.togglePlay(),
    ArrowLeft: () => controls.step(-ticks),
    ArrowRight: () => controls.step(ticks),
  };
  const cameraActions: typeof actions = {
    '+': () => controls.zoomBy(ZOOM_STEP),
    '-': () => controls.zoomBy(1 / ZOOM_STEP),
    m: () => controls.toggleMap(),
  };
  // In a list, what is typed jumps to the option that begins with it.
  if (!target.matches('select')) Object.assign(actions, cameraActions);
  if (target.matches('[type=checkbox]')) actions.Enter = (): void => target.click();
  return actions[event.key];
}

export function listenToKeys(controls: Controls): void {
  document.onkeydown = (event): void => {
    if (isBrowserShortcut(event) || isTyping(event)) return;
    const action = actionFor(event, controls);
    if (!action) return;
    event.preventDefault();
    action();
  };
  // Firefox presses a button when Space is let go.
  document.onkeyup = (event): void => {
    if (event.key === ' ' && !isTyping(event)) event.preventDefault();
  };
}
