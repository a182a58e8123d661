// Every creep and the room's other objects as a list, so that each can be selected by keyboard too.
import type { ReplayObject } from '../../replay';
import { isCreep, titleOf, typeName } from '../../words';
import { type Scene, whereIs } from '../data/scene';
import { byId, element } from './dom';

/** A room has hundreds of these, so each type is a group at the end. */
const GROUPED = ['extension', 'rampart', 'constructedWall', 'road'];

const ELSEWHERE = 'creeps in other rooms';

function groupOf({ type, room }: ReplayObject, scene: Scene): string {
  if (room !== scene.room) return ELSEWHERE;
  if (GROUPED.includes(type)) return `${typeName(type)}s`;
  return '';
}

function fillList(list: HTMLSelectElement, objects: ReadonlyMap<string, ReplayObject>, scene: Scene): void {
  const optionsOf = (group: string): HTMLOptionElement[] =>
    [...objects]
      .filter(([, object]) => groupOf(object, scene) === group)
      .map(([id, object]) => new Option(titleOf(object), id))
      .sort((a, b) => (a.text < b.text ? -1 : 1));
  const groups = [ELSEWHERE, ...GROUPED.map(type => `${typeName(type)}s`)];
  list.replaceChildren(
    new Option('Click on the room, or choose here', ''),
    ...optionsOf(''),
    ...groups.map(label => element('optgroup', { label }, ...optionsOf(label))),
  );
}

/** The list is made again only when its objects change, so that it can be used while the replay plays. */
export function listObjects(scene: Scene): void {
  const list = byId<HTMLSelectElement>('objects');
  const selected = scene.selection?.id ?? '';
  const shown = whereIs(scene);
  const objects = new Map([...scene.now].filter(([, object]) => object.room === scene.room || isCreep(object)));
  if (shown) objects.set(selected, shown);
  const key = `${scene.room} ${[...objects].map(([id, object]) => id + groupOf(object, scene)).join()}`;
  if (list.dataset.key !== key) fillList(list, objects, scene);
  list.dataset.key = key;
  list.value = objects.has(selected) ? selected : '';
}
