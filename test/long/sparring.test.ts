import { expect } from 'chai';
import { buildBase } from '../../sim/sparring/base';
import { MATCHES } from '../../sim/sparring/matches';
import { playMatch } from '../../sim/sparring/play';
import { REMOTE_TICKS, stampFortresses } from '../../sim/stamp/fortress';
import type { Room } from '../../sim/world/room';
import type { World } from '../../sim/world/world';
import { PICKET } from '../engine/support/bot';
import { longIt } from '../engine/support/long';
import { worldsFolder } from '../engine/support/saved';

/** `npm run bench -- war` plays two more rooms. */
const ROOM = 'W7N4';

const HARDER = [
  // The squatters leave no energy to spare, and one stands where a rampart is wanted.
  ['squatters', 'W7N3'],
  // A dismantler finds nothing to break, and wanders.
  ['poachers', 'W5N8'],
  // The squad gathers beside an exit, and kills only with the towers' help.
  ['relief', 'W5N8'],
];

/** A match judges any bot by the game alone. Picket also has to say why it refused a colony its safe mode. */
const REPORTS: Record<string, RegExp> = {
  decoy: new RegExp(`kept for ${ROOM}`),
  'two-fronts': /^\w+ needs safe mode/m,
};

/** The matches in the remotes, at lower levels, need mining that has settled. That takes as long as building a base. */
const stamp = (world: World, room: Room, rcl: number) =>
  rcl === 8 ? stampFortresses(world, [room], rcl, { ticks: REMOTE_TICKS }) : buildBase(world, room, rcl);

describe('against a sparring partner', () => {
  for (const [name, room] of [...Object.keys(MATCHES).map(name => [name, ROOM]), ...HARDER])
    longIt(`the bot holds in ${name}, in ${room}`, async () => {
      const { hasHeld, figures, errors, log } = await playMatch(PICKET, MATCHES[name], room, worldsFolder(), stamp);

      expect(errors).to.eql([]);
      expect(hasHeld, figures).to.equal(true);
      if (REPORTS[name]) expect(log.join('\n')).to.match(REPORTS[name]);
    });
});
