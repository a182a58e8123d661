import getPort from 'get-port';
import { choosePorts } from '../../../sim/serve/ports';

/** A free port whose neighbour is free too, for the server's CLI. */
export async function freePorts(): ReturnType<typeof choosePorts> {
  return choosePorts(await getPort({ host: '127.0.0.1' })).catch(freePorts);
}
