// The example of the manual's page on adding a mission. A mission comes first among the imports, as it may in a fork's test.
import { signing } from '../../../src/economy/signing';
import { expect } from 'chai';
import { addColony } from '../support/colony';
import { useGame } from '../support/game';
import { missionOf, missionType, play, rosterOf, wanting } from '../support/missions';

describe('a mission in a unit test', () => {
  useGame();

  it('can be imported before anything else', () => {
    expect(signing.name).to.equal('signing');
  });

  it('gets the creep that it asks for', () => {
    const { spawn } = addColony();
    play([missionType('greeting', { plan: wanting({ parts: { move: 1 } }) })], 3);
    expect(spawn.spawnCreep.firstCall.args[0]).to.eql([MOVE]);
    expect(rosterOf('greeting W1N1')).to.have.length(1);
    expect(missionOf('greeting W1N1').plan?.spawns).to.eql([]);
  });
});
