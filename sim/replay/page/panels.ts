// The lists beside the room.
import type { Happening, Thing } from '../reel';
import { byId, count, element } from './dom';
import { SIZE } from './room';

/** Of these there are hundreds, and nothing to tell but their hits. A click still selects one. */
const UNLISTED = ['road', 'extension', 'rampart', 'constructedWall'];

const placeOf = ({ tile }: Thing): string => `${tile % SIZE},${Math.floor(tile / SIZE)}`;

export function showDetails(thing: Thing | undefined, tick: number): void {
  const rows = thing && {
    What: [thing.type, thing.name].filter(Boolean).join(' '),
    Owner: thing.owner,
    Where: `${thing.room} ${placeOf(thing)}`,
    Is: thing.about,
    Job: thing.job,
    Doing: thing.did ?? (thing.type === 'creep' ? 'walking, carrying or waiting' : undefined),
    Holds: thing.holds,
    Hits: thing.hits && `${count(thing.hits)} of ${count(thing.hitsMax ?? thing.hits)}`,
    Life: thing.dies && `${count(thing.dies - tick)} ticks`,
  };
  const cells = Object.entries(rows ?? {}).flatMap(([label, value]) =>
    value ? [element('dt', {}, label), element('dd', {}, value)] : [],
  );
  byId('details').replaceChildren(...cells);
}

/** The list is made again only when it changes, so that it can be used while the replay plays. */
export function listThings(things: readonly [id: string, thing: Thing][], selected: string): void {
  const list = byId<HTMLSelectElement>('things');
  const listed = things.filter(([id, { type }]) => id === selected || !UNLISTED.includes(type));
  const key = listed.map(([id]) => id).join();
  if (list.dataset.key !== key) {
    const options = listed.map(([id, thing]) => new Option(thing.name ?? `${thing.type} at ${placeOf(thing)}`, id));
    list.replaceChildren(
      new Option('Click on the room, or choose here', ''),
      ...options.sort((a, b) => a.text.localeCompare(b.text)),
    );
    list.dataset.key = key;
  }
  list.value = listed.some(([id]) => id === selected) ? selected : '';
}

export function listHappenings(happenings: readonly Happening[], visit: (happening: Happening) => void): void {
  const items = happenings.map(happening => {
    const { tick, room, kind, text } = happening;
    return element(
      'li',
      {},
      element(
        'button',
        { type: 'button', className: kind, onclick: () => visit(happening) },
        `${count(tick)}  ${room}  ${text}`,
      ),
    );
  });
  byId('events').append(...(items.length > 0 ? items : [element('li', {}, 'Nothing happened.')]));
}

/** Returns what tells which are on. */
export function addSwitches(names: readonly string[], changed: () => void): () => string[] {
  const boxes = names.map(value => element('input', { type: 'checkbox', value, onchange: changed }));
  byId('overlays').append(...boxes.map(box => element('label', {}, box, ` ${box.value}`)));
  byId('overlays').hidden = names.length === 0;
  return () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
}
