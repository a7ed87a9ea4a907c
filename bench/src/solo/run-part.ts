// One part in a process of its own, so that no other has shaped its compiled code or its peak memory.
import { SOLOS } from "./parts.js";

await SOLOS[process.argv[2]]();
