// A farmer ferries a wolf, a goat and a cabbage, one at a time.
import { defineSpace } from "@statespace/core";

const ALL = ["farmer", "wolf", "goat", "cabbage"];
const allOn = (bank) => Object.fromEntries(ALL.map((who) => [who, bank]));

// Without the farmer, the goat eats or is eaten.
const isSafe = ({ farmer, wolf, goat, cabbage }) =>
  goat === farmer || (goat !== wolf && goat !== cabbage);

export const start = allOn("near");

export const space = defineSpace({
  *moves(state) {
    const bank = state.farmer === "near" ? "far" : "near";
    for (const who of ALL) {
      const to = { ...state, farmer: bank, [who]: bank };
      if (state[who] !== state.farmer || !isSafe(to)) continue;
      yield { to, move: who === "farmer" ? "row alone" : `take the ${who}` };
    }
  },
  goals: [allOn("far")],
  undirected: true,
});

export function show(state) {
  const on = (bank) => ALL.filter((who) => state[who] === bank).join(" ");
  return `${on("near")}\n≈≈≈≈\n${on("far")}`;
}
