import { expect } from 'chai';
import { MATCHES } from '../../sim/sparring/matches';
import { playMatch } from '../../sim/sparring/play';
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

describe('against a sparring partner', () => {
  for (const [name, room] of [...Object.keys(MATCHES).map(name => [name, ROOM]), ...HARDER])
    longIt(`the bot holds in ${name}, in ${room}`, async () => {
      const { hasHeld, figures, errors } = await playMatch(PICKET, MATCHES[name], room, worldsFolder());

      expect(errors).to.eql([]);
      expect(hasHeld, figures).to.equal(true);
    });
});
