// Work that no game depends on, cut out of the server's source as it is loaded. The server's version is pinned.
import { readFileSync } from 'node:fs';
import { HUNG_SCRIPT_MS } from '../patches';

type Edit = [from: string, to: string];

/** The global by which a script's runtime knows that its real time is not measured. */
export const IS_UNTIMED = '__picketUntimed';

const EDITS: Record<string, Edit[]> = {
  // The history is for the game client.
  '@screeps/engine/dist/processor.js': [
    ["if (object.type != 'flag') {\n                objectsToHistory", 'if (false) {\nobjectsToHistory'],
    ['saveRoomHistory(roomId, objectsToHistory, gameTime);', ''],
  ],
  '@screeps/engine/dist/processor/intents/movement.js': [
    ['_.forEach(roomObjects, i => {', '_.forEach(_.filter(roomObjects, i => i.x == x && i.y == y), i => {'],
  ],
  // Most updates set plain numbers, which need no deep copy and no deep merge.
  '@screeps/driver/lib/bulk.js': [
    [
      'data = _.cloneDeep(data);',
      `if (Object.keys(data).every(key => key[0] !== '_' && key[0] !== '$$' && Number.isFinite(data[key]))) {
        if (_.isObject(id)) id = Object.assign(id, data)._id;
        return void Object.assign(inserts[id] || (updates[id] = updates[id] || {}), data);
      } $&`,
    ],
  ],
  // Handing each script to another thread and back takes longer than many scripts.
  '@screeps/driver/lib/runtime/make.js': [
    ['run.apply(undefined, [], {timeout: data.timeout})', `run.applySync(undefined, [], {timeout: ${HUNG_SCRIPT_MS}})`],
  ],
  '@screeps/driver/lib/runtime/user-vm.js': [
    ["fs.readFileSync(require.resolve('../../build/runtime.snapshot.bin')).buffer", 'exports.snapshot'],
  ],
};

const RUNTIME_EDITS: Edit[] = [
  // Fifteen such arrays for each room in sight are most of a tick's garbage, and nearly all stay empty.
  ['new Array(2500);', `global.${IS_UNTIMED} && i !== 'structures' ? [] : new Array(2500);`],
  // Setting the constants again in each tick also keeps V8 from compiling them in.
  ['_.extend(globals, jsonParse(jsonStringify(C)));', `if (!global.${IS_UNTIMED}) $&`],
];

function edited(file: string, edits: readonly Edit[]): string {
  let source = readFileSync(file, 'utf8');
  for (const [from, to] of edits) {
    if (!source.includes(from)) throw new Error(`${file} is not as it was installed. Delete the server's folder.`);
    source = source.replace(from, to);
  }
  return source;
}

interface Compiling {
  _compile(source: string, file: string): void;
}

/** Call it before the server is loaded. */
export function editServer(load: NodeJS.Require): void {
  const sources = new Map(
    Object.entries(EDITS).map(([name, edits]) => [load.resolve(name), edited(load.resolve(name), edits)]),
  );
  const loadAsItIs = load.extensions['.js'];
  load.extensions['.js'] = (module, file): unknown => {
    const source = sources.get(file);
    if (!source) return loadAsItIs(module, file);
    return (module as unknown as Compiling)._compile(source, file);
  };
}

interface IsolatedVm {
  Isolate: { createSnapshot(scripts: { code: string; filename: string }[]): { copy(): ArrayBuffer } };
}

/** The heap from which each script starts, made as the server's installer makes it. */
export function runtimeSnapshot(load: NodeJS.Require): ArrayBuffer {
  const code = edited(load.resolve('@screeps/driver/build/runtime.bundle.js'), RUNTIME_EDITS);
  return (load('isolated-vm') as IsolatedVm).Isolate.createSnapshot([{ code, filename: '<runtime>' }]).copy();
}
