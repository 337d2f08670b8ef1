// The shader stages in which a lookup can be made.

/** The shader stages, and whether each has the derivatives that an implicit level of detail is made from. */
export const STAGES = { fragment: { derivatives: true }, vertex: { derivatives: false } } as const;
export type Stage = keyof typeof STAGES;
