export const LOOKUPS = [];
