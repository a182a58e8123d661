// Defines the game's constants as globals, as the game does. Import this before any module of src that reads them.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

Object.assign(globalThis, require('@screeps/common/lib/constants.js'));
