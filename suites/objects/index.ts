export const REQUIREMENTS = [];
