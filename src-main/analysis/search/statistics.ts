/** A mean and its standard error. */
export interface Estimate {
  mean: number
  error: number
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** One sample says nothing of the spread, so its error is the most that a chance can have. */
export function estimate(samples: number, valueAt: (sample: number) => number): Estimate {
  let total = 0
  let squares = 0
  for (let sample = 0; sample < samples; sample++) {
    const value = valueAt(sample)
    total += value
    squares += value * value
  }
  const mean = total / samples
  return { mean, error: samples < 2 ? 0.5 : Math.sqrt(Math.max(0, squares - total * mean) / (samples - 1) / samples) }
}

/** Enough digits for any figure that we report, and few enough to keep a file readable. */
export const rounded = (value: number, digits = 4): number => Number(value.toFixed(digits)) + 0
