// Keeps the account whole where Picket plays on several shards.
import { allColonies, type Colony } from '../colony/colony';
import { isYoung } from '../colony/nearest';
import { roomsHeldOrClaimed } from '../expansion/claims';
import { sentFromHere } from '../expansion/sending';
import { travellersHere, welcomeTravellers } from '../expansion/travellers';
import { setting } from '../runtime/settings/settings';
import { agreedSettings, agreeOnSettings } from '../runtime/settings/shared';
import { type ColonyNews, otherShards, tellOtherShards } from '../runtime/shards';
import { creditsSetAside } from '../trade/market-orders';
import { creditsSpent } from '../trade/spending';
import { baseIn } from '../world/intel/bases';
import { alliesListedHere, offendersHere } from '../world/intel/diplomacy';
import { intelOf } from '../world/intel/intel';
import { allPowerCreeps, isOursToRun, operatorMemory } from '../world/operators';

export function hearOtherShards(): void {
  if (otherShards().length > 0) agreeOnSettings();
  welcomeTravellers();
}

const newsOfColony = (colony: Colony): ColonyNews => ({
  level: colony.controller.level,
  sources: intelOf(colony.name)?.sources.length ?? 1,
  hasSpawn: colony.spawns.length > 0,
  isYoung: isYoung(colony),
  isRaided: isYoung(colony) && baseIn(colony.name).hostileBodies.length > 0,
});

export function informOtherShards(): void {
  if (otherShards().length === 0) return;
  const operators = allPowerCreeps()
    .filter(isOursToRun)
    .filter(({ name }) => operatorMemory(name).home);
  const taken = allPowerCreeps().filter(({ name }) => operatorMemory(name).isManual);
  tellOtherShards({
    settings: agreedSettings(),
    listedAllies: alliesListedHere(),
    offenders: offendersHere(),
    rooms: roomsHeldOrClaimed(),
    isSpending: setting('marketOrders') || allColonies().some(({ name }) => setting('buy', name)),
    spent: creditsSpent(),
    setAside: creditsSetAside(),
    operators: operators.map(({ name }) => name),
    taken: taken.map(({ name }) => name),
    colonies: Object.fromEntries(allColonies().map(colony => [colony.name, newsOfColony(colony)])),
    takesTravellers: true,
    sent: sentFromHere(),
    travellers: travellersHere(),
  });
}
