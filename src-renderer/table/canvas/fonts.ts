import { fontOf } from './paint'

// Fonts arrive in subsets, on demand, and a canvas is not repainted when one does.

const loads = new Map<string, Promise<unknown> | undefined>()

/** Nothing if every letter can be painted now. Otherwise, a promise of when it can. */
export function lettersLoading(text: string): Promise<unknown> | undefined {
  const fresh = [...new Set(text)].filter((letter) => !loads.has(letter))
  if (fresh.length > 0) {
    const [font, letters] = [fontOf(16), fresh.join('')]
    // A font that fails leaves the system's in its place, which is still readable.
    const load = Promise.allSettled([document.fonts.load(font, letters)]).then(() => {
      for (const letter of fresh) loads.set(letter, undefined)
    })
    for (const letter of fresh) loads.set(letter, load)
  }
  const waiting = [...text].flatMap((letter) => loads.get(letter) ?? [])
  return waiting.length > 0 ? Promise.all(waiting) : undefined
}
