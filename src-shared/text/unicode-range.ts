export const codePointsOf = (text: string): number[] => [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0)

/** Whether a font's `unicode-range` holds any of these characters. */
export function covers(unicodeRange: string, points: readonly number[]): boolean {
  const ranges = unicodeRange.match(/[\da-f]+(-[\da-f]+)?/gi) ?? ['0-10ffff']
  return ranges.some((range) => {
    const [from, to = from] = range.split('-').map((hex) => parseInt(hex, 16))
    return points.some((point) => point >= from && point <= to)
  })
}
