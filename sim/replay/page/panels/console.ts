// The console of a live game.
import type { ConsoleLine } from '../../replay';
import { byId, element } from './dom';

const MOST_LINES = 1000;

/** A list that is scrolled to within this many pixels of its end stays at its end. */
const NEAR_END = 24;

const HISTORY_STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

export function addConsoleLines(lines: readonly ConsoleLine[]): void {
  const list = byId('console-lines');
  const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END;
  list.append(...lines.map(({ kind, text }) => element('li', { className: kind }, text)));
  while (list.childElementCount > MOST_LINES) list.firstElementChild?.remove();
  if (isAtEnd) list.scrollTop = list.scrollHeight;
}

export function listenToConsole(send: (command: string) => Promise<void>): void {
  const input = byId<HTMLInputElement>('command');
  const history: string[] = [];
  let place = 0;
  function enter(): void {
    place = history.push(input.value);
    void send(input.value);
    input.value = '';
    byId('console-lines').scrollTop = byId('console-lines').scrollHeight;
  }
  input.onkeydown = (event): void => {
    if (event.key === 'Enter' && input.value.trim()) enter();
    const step = HISTORY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    place = Math.min(history.length, Math.max(0, place + step));
    input.value = history[place] ?? '';
  };
}
