// The game gives its constants to a bot as globals, so this is imported before anything of src that reads them.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

Object.assign(globalThis, require('@screeps/common/lib/constants.js'));
