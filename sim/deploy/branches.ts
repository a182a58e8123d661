import { Api } from '../api/api';
import { isObject } from '../util/json-file';
import { addressOf, type Destination } from '../api/destination';
import type { HeldModules } from './modules';
import { quote } from '../util/printable';

export interface Branch {
  branch: string;
  activeWorld?: boolean;
  activeSim?: boolean;
}

/** An account's branches, as they were listed before the push. */
export class Branches {
  /** The branch that the push goes to, unless it is new. */
  readonly target?: Branch;
  /** The branch that the world runs. */
  readonly running?: Branch;

  private constructor(
    private readonly api: Api,
    readonly destination: Destination,
    list: Branch[],
  ) {
    this.target = list.find(({ branch }) => branch === destination.branch);
    this.running = list.find(({ activeWorld }) => activeWorld);
  }

  static async open(destination: Destination, timeout?: number): Promise<Branches> {
    const api = new Api(destination, timeout);
    await api.signIn();
    const { list } = await api.get<{ list?: Branch[] }>('/api/user/branches');
    if (!Array.isArray(list)) throw new Error(`${addressOf(destination)} gave no list of branches. Check "path".`);
    return new Branches(api, destination, list);
  }

  /** Spends one of the 60 reads of code that the shard allows a token in an hour. */
  async read(branch: string): Promise<HeldModules> {
    const { modules } = await this.api.get<{ modules?: unknown }>('/api/user/code', { branch });
    if (!isObject(modules)) throw new Error(`${addressOf(this.destination)} answered without the modules.`);
    return modules;
  }

  /** What a branch holds before the push. A failed read stops the push, because it does not mean an empty branch. */
  async readFirst(listed: Branch | undefined): Promise<HeldModules> {
    if (!listed) return {};
    return this.read(listed.branch).catch((error: Error) => {
      throw new Error(`Nothing was sent, because branch ${quote(listed.branch)} could not be read: ${error.message}`);
    });
  }

  async write(modules: HeldModules): Promise<void> {
    const { branch } = this.destination;
    if (this.target) await this.api.post('/api/user/code', { branch, modules });
    else await this.api.post('/api/user/clone-branch', { branch: '', newName: branch, defaultModules: modules });
  }

  async activate(): Promise<void> {
    if (this.target?.activeWorld) return;
    await this.api.post('/api/user/set-active-branch', { branch: this.destination.branch, activeName: 'activeWorld' });
  }
}
