// Answers /people/ID and /roads/ID after 5 ms, on this machine alone. It sends its port to its parent.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { friendships, roads } from "./graphs.js";

const LATENCY_MS = 5;
const TABLES: Record<string, unknown[]> = { people: friendships(), roads: roads() };

const server = createServer(({ url = "" }, response) => {
  const [, table, id] = url.split("/");
  setTimeout(() => response.end(JSON.stringify(TABLES[table][Number(id)])), LATENCY_MS);
}).listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
process.on("disconnect", () => process.exit());
