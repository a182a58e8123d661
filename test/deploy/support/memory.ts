import pWaitFor from 'p-wait-for';
import { Api } from '../../../sim/api/api';
import { localDestination } from '../../../sim/serve/account';

/** The Memory of the bot that `serve` runs on this port, once it passes the test. */
export async function memoryWhen<Memory>(port: number, test: (memory: Memory) => boolean) {
  const api = new Api(localDestination(port));
  await api.signIn();
  let memory!: Memory;
  const passes = async () => {
    memory = (await api.get<{ data: Memory }>('/api/user/memory')).data;
    return test(memory);
  };
  await pWaitFor(passes, { interval: 200, timeout: 60_000 });
  return memory;
}
