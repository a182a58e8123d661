// Keeps the account whole where Picket plays on several shards.
import { allColonies } from '../colony/colony';
import { roomsHeldOrClaimed } from '../expansion/claims';
import { setting } from '../runtime/settings/settings';
import { agreedSettings, agreeOnSettings } from '../runtime/settings/shared';
import { otherShardNames, tellOtherShards } from '../runtime/shards';
import { creditsSetAside } from '../trade/market-orders';
import { creditsSpent } from '../trade/spending';
import { alliesListedHere, offendersHere } from '../world/intel/diplomacy';
import { allPowerCreeps, isOursToRun, operatorMemory } from '../world/operators';

export function hearOtherShards(): void {
  if (otherShardNames().length > 0) agreeOnSettings();
}

export function informOtherShards(): void {
  if (otherShardNames().length === 0) return;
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
  });
}
