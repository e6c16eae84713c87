// Sets of cards and of table slots are bit masks, so that a state is cheap to copy.

export const has = (mask: number, bit: number): boolean => ((mask >> bit) & 1) === 1

export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask)

export function count(mask: number): number {
  let total = 0
  for (let rest = mask; rest !== 0; rest &= rest - 1) total++
  return total
}

export function members(mask: number): number[] {
  const bits: number[] = []
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowest(rest))
  return bits
}

export const maskOf = (bits: readonly number[]): number => bits.reduce((mask, bit) => mask | (1 << bit), 0)
