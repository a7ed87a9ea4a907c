/** Whether one letter was added, dropped or changed, or two were swapped. */
export function isOneTypoApart(a: string, b: string): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const isRestEqual = (skipA: number, skipB: number): boolean =>
    a.slice(i + skipA) === b.slice(i + skipB);
  const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i] && isRestEqual(2, 2);
  return isSwap || isRestEqual(1, 1) || isRestEqual(1, 0) || isRestEqual(0, 1);
}
