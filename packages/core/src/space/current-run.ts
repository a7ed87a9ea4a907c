/**
 * The guard of the run whose work is being done, if any. A space that this package has made puts its
 * own loops under it. It may also remember answers for as long as that run lasts, since a space must
 * not change meanwhile.
 */
export const current: { guard?: { tick(): void } } = {};
