import { range, tileOf } from '../../grid/tile';
import { amountOf } from '../../rules/goods';
import { setting } from '../../runtime/settings';
import { ownStructures, structures } from '../../world/structures';
import { type Colony, isBrimming } from '../colony';
import { isWellOff } from '../economy';
import { PLENTY, goodsIn } from './stock';

interface Quarry {
  mineral: Mineral;
  extractor: StructureExtractor;
  container: StructureContainer;
}

/** The room's mineral, once it has its extractor and a container for the digger to stand on. */
export function quarryOf({ room }: Colony): Quarry | undefined {
  const [extractor] = ownStructures(room, STRUCTURE_EXTRACTOR) as (StructureExtractor | undefined)[];
  const mineral = extractor && room.find(FIND_MINERALS).find(({ pos }) => pos.isEqualTo(extractor));
  const container =
    mineral && structures(room, STRUCTURE_CONTAINER).find(({ pos }) => range(tileOf(pos), tileOf(mineral.pos)) === 1);
  return container && { mineral, extractor, container };
}

export const isWorthDigging = (colony: Colony, { mineralAmount, mineralType }: Mineral): boolean =>
  setting('minerals') &&
  setting('hub') &&
  mineralAmount > 0 &&
  isWellOff(colony) &&
  !isBrimming(colony) &&
  amountOf(goodsIn(colony), mineralType) < 2 * PLENTY;
