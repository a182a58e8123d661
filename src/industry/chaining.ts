// Plans the chain of commodities that the factories with a level make together.
import _ from 'lodash';
import { allColonies, type Colony, terminalOf } from '../colony/colony';
import { accountTask } from '../mission/mission';
import { type ChainStep, type FactoryPost, planChain } from '../rules/chains';
import { priceOf } from '../world/market';
import { limitedTo, totalResources, without } from '../rules/resources';
import { setting } from '../runtime/settings/settings';
import { isWellOff } from '../stock/budget';
import { setChain } from '../stock/chain';
import { factoryPosts } from '../stock/factory-posts';
import { ownWantsOf, resourcesIn, usableIn } from '../stock/holdings';
import { allOperators } from '../world/operators';

/** The chain of colonies that can send each other its components. */
function chainAmong(colonies: readonly Colony[], posts: readonly FactoryPost[]): ChainStep[] {
  const theirs = posts.filter(({ room }) => colonies.some(({ name }) => name === room));
  if (theirs.length === 0) return [];
  const spare = totalResources(
    colonies.map(colony => limitedTo(without(resourcesIn(colony), ownWantsOf(colony)), usableIn(colony))),
  );
  const energy = colonies.some(colony => isWellOff(colony)) ? Infinity : 0;
  return planChain(theirs, { ...spare, energy }, priceOf);
}

function canSendComponents(colony: Colony): boolean {
  if (!terminalOf(colony)) return false;
  return setting('share', colony.name) && !setting('paused', colony.name);
}

function reviewChain(): void {
  const posts = factoryPosts().filter(
    ({ room, operator }) => !setting('paused', room) && allOperators().some(({ name }) => name === operator),
  );
  const [sharing, alone] = _.partition(allColonies(), canSendComponents);
  setChain([sharing, ...alone.map(colony => [colony])].flatMap(colonies => chainAmong(colonies, posts)));
}

/** A factory is stocked for several runs, so the chain changes no faster than this. */
const PERIOD = 30;

export const chaining = accountTask('chaining', PERIOD, reviewChain);
