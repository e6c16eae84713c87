/** `list` without one of each of `others`. Twins share a name, so the rest of them stay. */
export function without(list: readonly string[], others: readonly string[]): string[] {
  const left = [...list]
  for (const name of others) if (left.includes(name)) left.splice(left.indexOf(name), 1)
  return left
}
