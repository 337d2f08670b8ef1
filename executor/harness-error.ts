/** The suite or the machine it runs on is at fault, not the implementation under test. */
export class HarnessError extends Error {}
