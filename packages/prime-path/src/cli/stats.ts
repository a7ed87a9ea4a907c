import { print, showProgress } from "@statespace/shell/output";
import { plural } from "@statespace/shell/words";
import { primeStats } from "../prime-stats.js";

export interface StatsFlags {
  digits: number;
  base: number;
  diameter?: boolean;
  json?: boolean;
}

export async function stats({ digits, base, diameter, json }: StatsFlags): Promise<void> {
  const { diameterEnds, ...counts } = primeStats({
    digits,
    base,
    diameter,
    onProgress: (stage, done) => showProgress(`Finding the ${stage}: ${Math.floor(100 * done)}%`),
  });
  if (json) return print(`${JSON.stringify(counts)}\n`);

  const lines = [
    `primes             ${counts.primes}`,
    `edges              ${counts.edges}`,
    `components         ${counts.components}`,
    `largest component  ${counts.largestComponent}`,
    `isolated primes    ${counts.isolated}`,
  ];
  if (counts.diameter !== undefined) {
    const ends = diameterEnds?.map((prime) => prime.toString(base)).join(" to ");
    lines.push(
      `diameter           ${plural(counts.diameter, "step")}${ends ? `, from ${ends}` : ""}`,
    );
  }
  return print(`${lines.join("\n")}\n`);
}
