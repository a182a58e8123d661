/** WORK for each source. A pioneer mines only half of its time; later the colony's own miners take that over. */
const WORK_PER_SOURCE = { withoutSpawn: 12, withSpawn: 3 };

/** The WORK parts that a young colony gets in pioneers. */
export const pioneerWorkFor = (sources: number, hasSpawn: boolean): number =>
  sources * (hasSpawn ? WORK_PER_SOURCE.withSpawn : WORK_PER_SOURCE.withoutSpawn);
