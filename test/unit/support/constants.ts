// The game gives its constants to a bot as globals.
import constants from '@screeps/common/lib/constants.js';

Object.assign(globalThis, constants);
