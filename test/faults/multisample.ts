export const MULTISAMPLE = [];
