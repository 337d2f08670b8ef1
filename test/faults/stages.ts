export const STAGES = [];
