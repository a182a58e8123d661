// The events, with their filters.
import { EVENT_KINDS, type ReplayEvent } from '../../replay';
import { count } from '../../words';
import type { View, Visit } from '../data/view';
import { byId, element, listButton } from './dom';

function itemFor({ tick, room, kind, text, subject = '' }: ReplayEvent, visit: Visit): HTMLLIElement {
  const view: Partial<View> = { tick, selected: subject };
  if (room) view.room = room;
  return listButton(`${count(tick)}  ${room}  ${text}`, () => visit(view), kind);
}

export function listEvents(events: readonly ReplayEvent[], visit: Visit): void {
  const items = events.map(event => ({ kind: event.kind, item: itemFor(event, visit) }));
  const none = element('li', {}, events.length > 0 ? 'No event fits the filter.' : 'Nothing happened.');
  const search = byId<HTMLInputElement>('search');
  const boxes = EVENT_KINDS.map(value =>
    element('input', { type: 'checkbox', value, checked: true, onchange: filter }),
  );

  function filter(): void {
    const kinds = boxes.filter(box => box.checked).map(box => box.value);
    const words = search.value.toLowerCase().split(/\s+/);
    for (const { kind, item } of items)
      item.hidden = !kinds.includes(kind) || !words.every(word => item.textContent.toLowerCase().includes(word));
    none.hidden = items.some(({ item }) => !item.hidden);
  }

  search.oninput = filter;
  for (const box of boxes) {
    const total = events.filter(({ kind }) => kind === box.value).length;
    if (total > 0) search.before(element('label', {}, box, ` ${box.value} (${count(total)})`));
  }
  for (const item of [...items.map(each => each.item), none]) byId('events').append(item);
  filter();
}
