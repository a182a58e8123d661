// Commands for an account that another bot, or the player, built up.
import { foreignKeys } from '../../account/foreign-memory';
import { inheritedResources, isReleased, keptResources, releaseBoughtByHand } from '../../colony/inherited';
import { amountOf, listOf, totalResources } from '../../rules/resources';
import { changeSetting } from '../../runtime/settings/settings';
import { describeResources, memoryLines, takeoverReport } from '../reports/takeover';
import { type Command, noSuch, quote } from '../input/command';
import { readName } from '../input/names';

function releaseAll(isOn: boolean): string {
  changeSetting('released', isOn);
  const bought = isOn ? releaseBoughtByHand() : {};
  const resources = describeResources(totalResources([inheritedResources(), bought]));
  if (!resources) return 'Nothing inherited is left.';
  if (isOn) return `Picket may sell and use ${resources}. To take that back: bot.release(false)`;
  return `Picket keeps ${resources}.`;
}

const releasedBesides = (resource: ResourceConstant): ResourceConstant[] =>
  listOf(inheritedResources())
    .map(([other]) => other)
    .filter(other => other !== resource && isReleased(other));

function releaseOne(resource: ResourceConstant): string {
  const amount = amountOf(inheritedResources(), resource);
  const bought = describeResources(releaseBoughtByHand(resource));
  if (amount === 0 && bought) return `Picket may sell the ${bought} that you bought.`;
  if (amount === 0) return `No inherited ${resource} is left.`;
  changeSetting('released', [...releasedBesides(resource), resource]);
  const answer = `Picket may sell and use ${amount} ${resource}.`;
  const needsEnergy = resource !== RESOURCE_ENERGY && amountOf(keptResources(), RESOURCE_ENERGY) > 0;
  if (!needsEnergy) return answer;
  return `${answer} The power spawn, the factory and the nuker also take energy, which is kept until bot.release('energy').`;
}

function keepOne(resource: ResourceConstant): string {
  const amount = amountOf(inheritedResources(), resource);
  if (amount === 0) return `No inherited ${resource} is left.`;
  changeSetting('released', releasedBesides(resource));
  return `Picket keeps ${amount} ${resource}.`;
}

function release(given: unknown, word: unknown): string {
  if (given === undefined || typeof given === 'boolean') {
    if (word !== undefined) return `Give a resource before ${quote(word)}. Nothing was changed.`;
    return releaseAll(given ?? true);
  }
  const resource = readName(given, RESOURCES_ALL);
  if (!resource) return noSuch('resource', given, RESOURCES_ALL);
  if (word === false) return keepOne(resource);
  if (word === undefined || word === true) return releaseOne(resource);
  return `After the resource comes nothing, or false to undo, not ${quote(word)}.`;
}

function clearMemory(word: unknown): string {
  if (word !== undefined && word !== 'confirm')
    return `Give nothing, or 'confirm', not ${quote(word)}. Nothing was changed.`;
  const keys = foreignKeys().map(([key]) => key);
  if (keys.length === 0) return 'Memory holds nothing foreign.';
  if (word !== 'confirm')
    return `${memoryLines()[0]} This deletes it for good, so copy what you want to keep. To go on: bot.clearMemory('confirm')`;
  for (const key of keys) Reflect.deleteProperty(Memory, key);
  return `Deleted from Memory: ${keys.join(', ')}.`;
}

export const TAKEOVER_COMMANDS: Record<string, Command> = {
  report: {
    usage: 'report()',
    description: 'Says what Picket found on the account, what it does with that, and what waits for your consent',
    takes: 0,
    run: takeoverReport,
  },
  release: {
    usage: 'release([resource], [false])',
    description: 'Lets Picket sell and use up the resources that it inherited, or one of them; false takes that back',
    takes: 2,
    run: release,
  },
  clearMemory: {
    usage: "clearMemory(['confirm'])",
    description: "Deletes all of Memory that is not Picket's; without the word, only asks",
    takes: 1,
    run: clearMemory,
  },
};
