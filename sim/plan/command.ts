import { Command, InvalidArgumentError, Option } from 'commander';
import type { Position } from '../geometry/terrain';
import type { PlanOptions } from './plan';

export const planCommand = new Command('plan')
  .description('plan a room and draw the plan, with no game running')
  .argument('[room]', "a room of the server's stock world, or with a file any room's name", parseRoom)
  .option('--terrain <file>', "the game API's room-terrain JSON, or 2,500 digits")
  .option('--objects <file>', "the game API's room-objects JSON")
  .addOption(
    new Option('--rooms <file>', "many rooms in screeps-server-mockup's form; with no room named, plans all").conflicts(
      'terrain',
    ),
  )
  .option('--layout <file>', "a building planner's JSON, which the plan takes and completes")
  .option('--source <x,y>', 'a source; repeat it for each', addPosition)
  .option('--controller <x,y>', 'the controller', parsePosition)
  .option('--mineral <x,y>', 'the mineral', parsePosition)
  .option('--spawn <x,y>', 'a spawn that stands; repeat it for each', addPosition)
  .option('--fresh', 'plan as if nothing stood in the room')
  .addOption(
    new Option('--best-spawn', 'find where a first spawn is best, in the empty room').conflicts([
      'spawn',
      'fresh',
      'layout',
    ]),
  )
  .option('--show <overlays>', 'the overlays of bot.show, with commas between', 'approaches,coverage,plan')
  .option('--out <file>', 'where the picture goes (default: plans/ROOM.svg)')
  .option('--json [file]', "write the plan as a building planner's JSON too (default: plans/ROOM.json)")
  .action(async (room: string | undefined, options: PlanOptions): Promise<void> => {
    // The planner is imported late, so that the other commands do not get the game's globals.
    const { plan } = await import('./plan');
    await plan(room, options);
  });

function parseRoom(text: string): string {
  if (/^[WE]\d+[NS]\d+$/i.test(text)) return text.toUpperCase();
  throw new InvalidArgumentError('Give a room name such as W7N3. A file goes after --terrain, --objects or --rooms.');
}

function parsePosition(text: string): Position {
  const [x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if ([x, y].every(value => value >= 1 && value <= 48)) return { x, y };
  throw new InvalidArgumentError('Give x,y such as 10,25, each from 1 to 48.');
}

function addPosition(text: string, earlier: Position[] = []): Position[] {
  return [...earlier, parsePosition(text)];
}
