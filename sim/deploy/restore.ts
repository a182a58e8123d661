import { backUp, readBackup } from './backup';
import { Branches } from './branches';
import { confirm } from './confirm';
import type { Destination } from '../api/destination';
import { lostModules } from './losses';
import type { UploadOptions } from './upload';

/** Makes the branch hold exactly a backup's modules. Returns a line for the user, as `upload` does. */
export async function restore(destination: Destination, file: string, options: UploadOptions = {}): Promise<string> {
  const modules = await readBackup(file);
  const branches = await Branches.open(destination, options.timeout);
  const held = await branches.readFirst(branches.target);
  await backUp(destination, held, lostModules(held, modules));
  await branches.write(modules);
  return confirm(branches, modules, options.activate);
}
