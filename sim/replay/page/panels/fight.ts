// The tick's fight in a room: for each victim, what it lost and regained, and from whom.
import type { Act } from '../../replay';
import { objectIn } from '../../tick';
import { count, titleOf, withOwner } from '../../words';
import { blowsByVictim, isAttack, totalsOf } from '../data/blows';
import { describeAct } from '../data/phrases';
import type { Scene } from '../data/scene';
import type { Visit } from '../data/view';
import { byId, element, fill, listButton } from './dom';

function describeChange(change: number): string {
  if (change < 0) return `loses ${count(-change)}`;
  if (change > 0) return `gains ${count(change)}`;
  return 'holds';
}

function headingFor(id: string, acts: readonly Act[], scene: Scene, visit: Visit): HTMLElement {
  const victim = objectIn(scene, id)!;
  const hits = scene.now.get(id)?.hits ?? 0;
  const change = hits - (scene.was.get(id)?.hits ?? hits);
  const { damage, mending } = totalsOf(acts);
  const sums = damage + mending > 0 ? ` (−${count(damage)} +${count(mending)})` : '';
  const text = `${withOwner(victim, titleOf(victim))} ${describeChange(change)}${sums}: ${count(hits)} hits left`;
  // The lines borrow the colours of two kinds of event.
  return listButton(text, () => visit({ selected: id }), `victim ${change < 0 ? 'death' : 'level'}`);
}

function lineFor(act: Act, scene: Scene, visit: Visit): HTMLElement {
  const [, actor] = act;
  const text = withOwner(objectIn(scene, actor)!, describeAct(act, scene.cast));
  return listButton(text, () => visit({ selected: actor }), `blow ${isAttack(act) ? 'death' : 'level'}`);
}

export function showFight(scene: Scene, visit: Visit): void {
  const victims = [...blowsByVictim(scene, scene.room)];
  victims.sort(([, a], [, b]) => totalsOf(b).damage - totalsOf(a).damage);
  const lines = victims.flatMap(([id, acts]) => [
    headingFor(id, acts, scene, visit),
    ...acts.toSorted((a, b) => Number(isAttack(b)) - Number(isAttack(a))).map(act => lineFor(act, scene, visit)),
  ]);
  if (lines.length === 0) lines.push(element('li', {}, `Nobody hits or heals in ${scene.room} at this tick.`));
  fill(byId('fight'), lines);
}
