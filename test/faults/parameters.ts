export const PARAMETERS = [];
