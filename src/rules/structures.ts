export const isObstacle = (type: StructureConstant): boolean => (OBSTACLE_OBJECT_TYPES as string[]).includes(type);

export const isBarrier = (type: StructureConstant): boolean => type === STRUCTURE_RAMPART || type === STRUCTURE_WALL;
