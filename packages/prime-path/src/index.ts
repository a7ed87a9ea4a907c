/**
 * The fewest one-digit changes between two primes, with every step a prime: a plugin for
 * `@statespace/core`.
 *
 * @module @statespace/prime-path
 */
export { primeGraph, type PrimeGraph, type PrimeGraphOptions } from "./prime-graph.js";
export { primePassword } from "./prime-password.js";
export { primePath, type PrimePathOptions } from "./prime-path.js";
export { primeSpace, type BaseOption } from "./prime-space.js";
export { primeStats, type PrimeStats, type PrimeStatsOptions } from "./prime-stats.js";
