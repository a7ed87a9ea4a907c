// A state of a query is one small integer: an index, and in four more bits the way by which the unit
// entered it, or NO_WAY.

export function stateOf(index: number, way: number): number {
  return (index << 4) | way;
}

export function indexIn(state: number): number {
  return state >> 4;
}

export function wayIn(state: number): number {
  return state & 15;
}
