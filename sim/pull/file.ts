import _ from 'lodash';
import { accountNamed, describeAccount } from '../api/account';
import type { ServerOptions } from '../api/options';
import { formatCount } from '../command-line/format';
import { checkWritable, writeWhole } from '../util/files';
import { commandLine, quoteForShell } from '../util/package';
import type { Pulled } from '../world/pulled';
import { pull } from './pull';

function summarize({ time, player, rooms, memory, segments }: Pulled): string {
  const own = _.filter(
    rooms.flatMap(({ objects }) => objects),
    { user: player.name },
  );
  const counts = {
    rooms: rooms.length,
    colonies: _.filter(own, { type: 'controller' }).length,
    creeps: _.filter(own, { type: 'creep' }).length,
    segments: Object.keys(segments).length,
    'characters of Memory': memory.length,
  };
  const listed = Object.entries(counts).map(([name, count]) => `${name} ${formatCount(count)}`);
  return `Tick ${formatCount(time)}: ${listed.join(', ')}.`;
}

export async function pullToFile(name: string, { out, ...options }: ServerOptions & { out?: string }): Promise<void> {
  const stem = name.replace(/[^\w-]/g, '_');
  // The requests of a pull are limited, and must not be lost to a bad path.
  checkWritable(out ?? `${stem}.world`, 'The world');
  const account = await accountNamed(name, options);
  console.error(`Pulling ${describeAccount(account)}`);
  const pulled = await pull(account, console.error);
  const file = out ?? `${stem}-${pulled.time}.world`;
  // Memory and segments are the player's own business.
  writeWhole(file, JSON.stringify(pulled), 0o600);
  console.log(summarize(pulled));
  console.log(`Saved in ${file}. To play on from it: ${commandLine('play')} --world ${quoteForShell(file)}`);
}
