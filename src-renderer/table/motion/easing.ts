/** The part of a step, from 0 to 1, in which something moves. */
export type Span = readonly [start: number, end: number]

export const progress = (time: number, [start, end]: Span): number =>
  Math.min(1, Math.max(0, (time - start) / (end - start)))

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share

export const smooth = (time: number): number => time * time * (3 - 2 * time)

/** Passes 1 and comes back. */
export const overshoot = (time: number): number => 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2

/** Rises from 0 to 1 and falls to 0 again. */
export const hump = (time: number): number => Math.sin(Math.PI * time)

export const wave = (time: number, count: number): number => Math.sin(2 * Math.PI * count * time)
