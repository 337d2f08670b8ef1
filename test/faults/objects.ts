export const OBJECTS = [];
