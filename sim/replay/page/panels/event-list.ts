// The events, with their filters.
import { EVENT_KINDS, keyOfEvent, type Replay, type ReplayEvent } from '../../replay';
import { count } from '../../words';
import type { Move, Visit } from '../data/view';
import { byId, element, listButton } from './dom';

interface Row {
  event: ReplayEvent;
  item: HTMLLIElement;
  /** What the filter looks in. */
  words: string;
}

/** Picket logs each entry of its journal. */
const KIND_NAMES: Partial<Record<ReplayEvent['kind'], string>> = { log: 'log journal', order: 'console orders' };

const textOf = ({ tick, room, text }: ReplayEvent): string => `${count(tick)}  ${room}  ${text}`;

/** A number may be typed with its commas or without. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/\s+/g, ' ')
    .trim();

function moveTo({ tick, best = tick, room, subject = '' }: ReplayEvent): Move {
  if (!room) return { tick: best, selected: subject };
  return { tick: best, selected: subject, room };
}

/** Those that have the words as they were typed; or if none has, those that have each word. */
function matching(rows: readonly Row[], typed: string): Row[] {
  const exact = rows.filter(({ words }) => words.includes(typed));
  if (exact.length > 0) return exact;
  const wanted = typed.split(' ');
  // The 3 of "RCL 3" is not that of W7N3.
  const has = (words: string, word: string): boolean => {
    if (/^\d+$/.test(word)) return words.split(/\W+/).includes(word);
    return words.includes(word);
  };
  return rows.filter(({ words }) => wanted.every(word => has(words, word)));
}

export class EventList {
  private rows = new Map<string, Row>();
  private readonly none = element('li', {});
  private readonly search = byId<HTMLInputElement>('search');
  private readonly kinds = EVENT_KINDS.map(kind => {
    const box = element('input', { type: 'checkbox', checked: true, onchange: () => this.filter() });
    const total = element('span', {});
    return { kind, box, total, label: element('label', {}, box, ` ${kind} `, total) };
  });

  constructor(
    private readonly replay: Replay,
    private readonly visit: Visit,
  ) {
    this.search.oninput = (): void => this.filter();
    this.search.before(...this.kinds.map(({ label }) => label));
  }

  /** The lines that are there stay, so that they can be clicked while a live game adds more. */
  update(): void {
    const { events } = this.replay;
    const list = byId('events');
    const before = this.rows;
    this.rows = new Map(events.map(event => [keyOfEvent(event), this.rowFor(event, before.get(keyOfEvent(event)))]));
    for (const [key, { item }] of before) if (!this.rows.has(key)) item.remove();
    if (!this.none.parentNode) list.append(this.none);
    let next: HTMLElement = this.none;
    for (const { item } of [...this.rows.values()].reverse()) {
      if (!item.parentNode) next.before(item);
      next = item;
    }
    for (const { kind, total, label } of this.kinds) {
      const { length } = events.filter(event => event.kind === kind);
      total.textContent = `(${count(length)})`;
      label.hidden = length === 0;
    }
    this.filter();
  }

  private rowFor(event: ReplayEvent, known: Row | undefined): Row {
    if (known?.event === event) return known;
    const words = plain(`${KIND_NAMES[event.kind] ?? event.kind} ${textOf(event)}`);
    if (known) {
      known.item.firstElementChild!.textContent = textOf(event);
      return Object.assign(known, { event, words });
    }
    const row: Row = { event, words, item: listButton(textOf(event), () => this.visit(moveTo(row.event)), event.kind) };
    return row;
  }

  private filter(): void {
    const kinds = this.kinds.filter(({ box }) => box.checked).map(({ kind }) => kind);
    const ofKinds = [...this.rows.values()].filter(({ event }) => kinds.includes(event.kind));
    const shown = new Set(matching(ofKinds, plain(this.search.value)));
    for (const row of this.rows.values()) row.item.hidden = !shown.has(row);
    this.none.textContent = this.rows.size > 0 ? 'No event fits the filter.' : 'Nothing has happened.';
    this.none.hidden = shown.size > 0;
  }
}
