// The room's objects as a list, so that each can be selected by keyboard too.
import { titleOf, typeName } from '../../words';
import { type Scene, whereIs } from '../data/scene';
import { byId, element } from './dom';

/** A room has hundreds of these, so each type is a group at the end. */
const GROUPED = ['extension', 'rampart', 'constructedWall', 'road'];

/** The list is made again only when it changes, so that it can be used while the replay plays. */
export function listObjects(scene: Scene): void {
  const list = byId<HTMLSelectElement>('objects');
  const selected = scene.selection?.id ?? '';
  const shown = whereIs(scene);
  const objects = new Map(scene.byRoom.get(scene.room));
  if (shown) objects.set(selected, shown);
  const key = [...objects.keys()].join();
  if (list.dataset.key !== key) {
    const optionsOf = (isOfGroup: (type: string) => boolean): HTMLOptionElement[] =>
      [...objects]
        .filter(([, { type }]) => isOfGroup(type))
        .map(([id, object]) => new Option(titleOf(object), id))
        .sort((a, b) => a.text.localeCompare(b.text));
    list.replaceChildren(
      new Option('Click on the room, or choose here', ''),
      ...optionsOf(type => !GROUPED.includes(type)),
      ...GROUPED.map(group =>
        element('optgroup', { label: `${typeName(group)}s` }, ...optionsOf(type => type === group)),
      ),
    );
    list.dataset.key = key;
  }
  list.value = objects.has(selected) ? selected : '';
}
