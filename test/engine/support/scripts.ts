import type { Modules } from '../../../sim/world/modules';

/** A bot that runs this JavaScript on every tick. */
export const script = (body: string): Modules => ({ main: `module.exports.loop = () => { ${body} };` });

export const IDLE = script('');
