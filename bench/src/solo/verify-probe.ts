// node verify-probe.js MANAGERS: one check of two-phase commit, in a process of its own.
import { begin, SAFETY, twoPhaseCommit } from "@statespace/examples/two-phase-commit/space";
import { verify } from "@statespace/verify";
import { peakMegabytes } from "../measure.js";

verify(twoPhaseCommit(), begin(5), SAFETY);
const { status, size, stats } = verify(twoPhaseCommit(), begin(Number(process.argv[2])), SAFETY);
console.log(JSON.stringify({ status, size, ...stats, peakMb: peakMegabytes() }));
