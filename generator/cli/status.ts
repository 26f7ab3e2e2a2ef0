export const SUCCESS = 0;
/** Also for drift, and for a manifest with a problem. */
export const BAD_INPUT = 1;
export const BAD_USAGE = 2;
