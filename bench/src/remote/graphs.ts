import { loadRoads, seeded } from "../inputs.js";

export const PEOPLE = 100_000;

/** By person, their friends: ten each on average, at random. */
export function friendships(): number[][] {
  const random = seeded(PEOPLE);
  const friends = Array.from({ length: PEOPLE }, (): number[] => []);
  for (let i = 0; i < 5 * PEOPLE; i++) {
    const [a, b] = [random(PEOPLE), random(PEOPLE)];
    friends[a].push(b);
    friends[b].push(a);
  }
  return friends;
}

/** By junction, the roads that leave it. */
export function roads(): { to: number; cost: number }[][] {
  const graph = loadRoads();
  const leaving = Array.from({ length: graph.order + 1 }, (): { to: number; cost: number }[] => []);
  graph.forEachEdge((_edge, { metres }, from, to) =>
    leaving[+from].push({ to: +to, cost: metres }),
  );
  return leaving;
}
