export const isObstacle = (type: StructureConstant): boolean => (OBSTACLE_OBJECT_TYPES as string[]).includes(type);
