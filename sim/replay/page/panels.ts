// The lists beside the room.
import type { ReplayEvent, ReplayObject } from '../replay';
import { byId, count, element } from './dom';
import { SIZE } from './room';

/** Types left out of the Selection list, because a room has hundreds of them. A click still selects one. */
const UNLISTED = ['road', 'extension', 'rampart', 'constructedWall'];

const placeOf = ({ tile }: ReplayObject): string => `${tile % SIZE},${Math.floor(tile / SIZE)}`;

export function showDetails(object: ReplayObject | undefined, tick: number): void {
  const rows = object && {
    What: [object.type, object.name].filter(Boolean).join(' '),
    Owner: object.owner,
    Where: `${object.room} ${placeOf(object)}`,
    Is: object.description,
    Job: object.job,
    Doing: object.action ?? (object.type === 'creep' ? 'walking, carrying or waiting' : undefined),
    Holds: object.contents,
    Hits: object.hits && `${count(object.hits)} of ${count(object.hitsMax ?? object.hits)}`,
    Life: object.deathTick && `${count(object.deathTick - tick)} ticks`,
  };
  const cells = Object.entries(rows ?? {}).flatMap(([label, value]) =>
    value ? [element('dt', {}, label), element('dd', {}, value)] : [],
  );
  byId('details').replaceChildren(...cells);
}

/** The list is made again only when it changes, so that it can be used while the replay plays. */
export function listObjects(objects: readonly [id: string, object: ReplayObject][], selected: string): void {
  const list = byId<HTMLSelectElement>('objects');
  const listed = objects.filter(([id, { type }]) => id === selected || !UNLISTED.includes(type));
  const key = listed.map(([id]) => id).join();
  if (list.dataset.key !== key) {
    const options = listed.map(([id, object]) => new Option(object.name ?? `${object.type} at ${placeOf(object)}`, id));
    list.replaceChildren(
      new Option('Click on the room, or choose here', ''),
      ...options.sort((a, b) => a.text.localeCompare(b.text)),
    );
    list.dataset.key = key;
  }
  list.value = listed.some(([id]) => id === selected) ? selected : '';
}

export function listEvents(events: readonly ReplayEvent[], visit: (event: ReplayEvent) => void): void {
  const items = events.map(event => {
    const { tick, room, kind, text } = event;
    return element(
      'li',
      {},
      element(
        'button',
        { type: 'button', className: kind, onclick: () => visit(event) },
        `${count(tick)}  ${room}  ${text}`,
      ),
    );
  });
  byId('events').append(...(items.length > 0 ? items : [element('li', {}, 'Nothing happened.')]));
}

/** Adds a checkbox for each overlay. Returns a function that lists the checked overlays. */
export function addSwitches(names: readonly string[], changed: () => void): () => string[] {
  const boxes = names.map(value => element('input', { type: 'checkbox', value, onchange: changed }));
  byId('overlays').append(...boxes.map(box => element('label', {}, box, ` ${box.value}`)));
  byId('overlays').hidden = names.length === 0;
  return () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
}
