// Searches behind a server with 5 ms of latency.
import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent, get } from "node:http";
import { json } from "node:stream/consumers";
import {
  bidirectionalBfs,
  defineSpace,
  dijkstra,
  searchAsync,
  type Move,
  type SearchResult,
  type StateSpace,
} from "@statespace/core";
import { seeded } from "../inputs.js";
import { ms, printTable, times } from "../measure.js";
import { friendships, PEOPLE, roads } from "./graphs.js";

const CONCURRENCY = 32;

type Friends = (id: number) => Promise<number[]>;
type Pair = readonly [number, number];

/** The degrees of separation, as a backend developer would write it: a layer at a time, through a pool. */
async function byLayers(friendsOf: Friends, [from, to]: Pair): Promise<number> {
  let [near, far] = [from, to].map((end) => ({ layer: [end], depths: new Map([[end, 0]]) }));
  let found = from === to ? 0 : Infinity;
  while (found === Infinity && near.layer.length > 0 && far.layer.length > 0) {
    if (near.depths.size > far.depths.size) [near, far] = [far, near];
    const waiting = near.layer.values();
    const next: number[] = [];
    const work = async (): Promise<void> => {
      for (const person of waiting) {
        const depth = (near.depths.get(person) as number) + 1;
        for (const friend of await friendsOf(person)) {
          if (far.depths.has(friend))
            found = Math.min(found, depth + (far.depths.get(friend) as number));
          if (!near.depths.has(friend)) next.push(friend);
          near.depths.set(friend, near.depths.get(friend) ?? depth);
        }
        if (found < Infinity) return;
      }
    };
    await Promise.all(Array.from({ length: CONCURRENCY }, work));
    near.layer = next;
  }
  return found;
}

const costOf = (result: SearchResult<number>): number =>
  result.status === "found" ? result.cost : Infinity;

export async function remote(): Promise<void> {
  const server = fork(new URL("server.js", import.meta.url));
  const [port] = (await once(server, "message")) as [number];
  const agent = new Agent({ keepAlive: true });
  let requests = 0;
  async function ask<T>(path: string): Promise<T> {
    requests++;
    const [response] = (await once(get({ host: "127.0.0.1", port, path, agent }), "response")) as [
      NodeJS.ReadableStream,
    ];
    return (await json(response)) as T;
  }
  async function measure(
    pairs: Pair[],
    expected: number[],
    solve: (pair: Pair) => Promise<number>,
  ): Promise<{ ms: number; requests: number }> {
    const [began, before] = [performance.now(), requests];
    for (const [i, pair] of pairs.entries()) {
      if ((await solve(pair)) !== expected[i])
        throw new Error(`The answer for ${pair.join(" to ")} was wrong.`);
    }
    return { ms: performance.now() - began, requests: requests - before };
  }
  const random = seeded(5);

  const friends = friendships();
  const couples = Array.from({ length: 40 }, (): Pair => [random(PEOPLE), random(PEOPLE)]);
  const towards = (to: number): Omit<StateSpace<number>, "neighbors"> => ({
    key: Number,
    goal: (id: number) => id === to,
    goals: [to],
    undirected: true,
  });
  const degrees = couples.map(([from, to]) =>
    costOf(bidirectionalBfs({ ...towards(to), neighbors: (id: number) => friends[id] }, from)),
  );
  const friendsOf: Friends = (id) => ask(`/people/${id}`);
  const search = async ([from, to]: Pair): Promise<number> =>
    costOf(
      await searchAsync(bidirectionalBfs, { ...towards(to), neighbors: friendsOf }, from, {
        concurrency: CONCURRENCY,
      }),
    );
  const contest = async (): Promise<{ ms: number; requests: number }[]> => [
    await measure(couples, degrees, search),
    await measure(couples, degrees, (pair) => byLayers(friendsOf, pair)),
  ];
  await contest();
  const [ours, byHand] = await contest();
  printTable(`remote: ${couples.length} pairs among 100,000 people`, [
    ["search", "time", "requests"],
    ["bidirectionalBfs", ms(ours.ms), String(ours.requests)],
    ["by layers, by hand", ms(byHand.ms), String(byHand.requests)],
    ["ratio", times(ours.ms / byHand.ms), times(ours.requests / byHand.requests)],
  ]);

  const leaving = roads();
  const trips = Array.from({ length: 3 }, (): Pair => [
    1 + random(leaving.length - 1),
    1 + random(leaving.length - 1),
  ]);
  const plain = trips.map(([from, to]) =>
    dijkstra(defineSpace({ moves: (at: number) => leaving[at], goals: [to] }), from),
  );
  const expanded = plain.reduce((sum, { stats }) => sum + stats.expanded, 0);
  const moves = (at: number): Promise<Move<number>[]> => ask(`/roads/${at}`);
  const drive = (concurrency: number): ReturnType<typeof measure> =>
    measure(trips, plain.map(costOf), async ([from, to]) =>
      costOf(
        await searchAsync(dijkstra, defineSpace({ moves, goals: [to] }), from, { concurrency }),
      ),
    );
  const [one, many] = [await drive(1), await drive(16)];
  printTable(`remote: ${trips.length} routes by dijkstra`, [
    ["concurrency", "time", "as fast", "requests for each expansion"],
    ...[one, many].map((each, i) => [
      String([1, 16][i]),
      ms(each.ms),
      times(one.ms / each.ms),
      (each.requests / expanded).toFixed(2),
    ]),
  ]);
  agent.destroy();
  server.disconnect();
}
