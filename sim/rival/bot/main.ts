// The rival's script, which plays whatever its teams are told.
import { runBand } from './band';
import { runBlock } from './block';
import { ordersOf } from './orders';
import type { Orders } from './tactic';

export function loop(): void {
  const teams = new Map<string, Creep[]>();
  for (const creep of Object.values(Game.creeps)) {
    const [name] = creep.name.split(' ');
    teams.set(name, [...(teams.get(name) ?? []), creep]);
  }
  for (const [name, members] of teams) {
    const order = ordersOf<Orders>()[name];
    if (order.isBlock) runBlock(name, members, order);
    else runBand(name, members, order);
  }
}
