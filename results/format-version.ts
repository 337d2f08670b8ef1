/** Of results, baselines and case files alike. */
export const FORMAT_VERSION = 2;
