// Each colony's state in its room, and the empire on the map. A drawing is made now and then, and shown again between.
import { allColonies, type Colony } from '../../colony/colony';
import { allOrders } from '../../combat/orders';
import { watchedRooms } from '../../defence/pickets/pickets';
import { miningPlanOf } from '../../economy/mining/mines';
import { claimedRooms } from '../../expansion/claims';
import { setting } from '../../runtime/settings/settings';
import { HeapTable } from '../../runtime/state/heap';
import { creepCountLine, statusOf } from '../reports/status';

const REDRAW_PERIOD = 25;

const COLOURS = { colony: '#7ee787', remote: '#ffd866', claim: '#79c0ff', order: '#ff7b72', watched: '#d2a8ff' };

const drawings = new HeapTable<string, string>({ ticks: REDRAW_PERIOD });

/** Older servers cannot export a drawing, and get it only on the tick that it is made. */
function show(name: string, visual: RoomVisual | MapVisual, draw: () => void): void {
  const marks = drawings.get(name);
  if (marks !== undefined) {
    if (marks !== '') visual.import(marks);
    return;
  }
  draw();
  drawings.set(name, (visual as Partial<RoomVisual>).export?.() ?? '');
}

function drawColony(colony: Colony): void {
  const { visual } = colony.room;
  const rows = Object.entries({ ...statusOf(colony), Creeps: creepCountLine(colony) });
  visual.rect(0, 0, 44, rows.length + 0.6, { fill: '#000000', opacity: 0.6 });
  rows.forEach(([label, text], i) => {
    visual.text(label, 0.5, i + 1, { align: 'left', font: 0.8, color: COLOURS.colony });
    visual.text(text, 5.8, i + 1, { align: 'left', font: 0.8 });
  });
}

function drawEmpire(visual: MapVisual): void {
  const middleOf = (room: string): RoomPosition => new RoomPosition(25, 25, room);
  const label = (room: string, text: string, color: string): unknown =>
    visual.text(text, middleOf(room), { color, fontSize: 9 });
  for (const colony of allColonies().filter(({ name }) => name !== 'sim')) {
    for (const room of miningPlanOf(colony).rooms.slice(1))
      visual.line(middleOf(colony.name), middleOf(room), { color: COLOURS.remote });
    label(colony.name, `RCL ${colony.controller.level}`, COLOURS.colony);
  }
  for (const room of claimedRooms()) label(room, 'claim', COLOURS.claim);
  for (const room of watchedRooms()) visual.circle(middleOf(room), { radius: 5, fill: COLOURS.watched });
  for (const [room, { kind, notBefore = 0 }] of allOrders())
    if (notBefore <= Game.time) label(room, kind, COLOURS.order);
}

/** Call it before anything else is drawn, because all that a room shows by then is saved and shown again with it. */
export function drawDashboard(): void {
  if (!setting('dashboard')) return drawings.clear();
  for (const colony of allColonies()) show(colony.name, colony.room.visual, () => drawColony(colony));
  const { visual } = Game.map as Partial<GameMap>;
  if (visual) show('map', visual, () => drawEmpire(visual));
}
