// Sets of cards and of table slots are bit masks, so that a state is cheap to copy.

export const has = (mask: number, bit: number): boolean => ((mask >> bit) & 1) === 1

export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask)

/** Adds up neighbouring bits in pairs, then in fours, then by bytes. */
export function count(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function members(mask: number): number[] {
  const bits: number[] = []
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(lowest(rest))
  return bits
}

export const maskOf = (bits: readonly number[]): number => bits.reduce((mask, bit) => mask | (1 << bit), 0)
