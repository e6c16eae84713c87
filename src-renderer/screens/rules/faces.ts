import { animalFaces, plantFaces, type CardSet } from '@shared/game/card-set'
import type { Face } from '@shared/game/cards'
import type { CardPageId } from '@shared/words/rulebook/card-pages'

/** The different cards that a page is about. The leader and forage cards have no face. */
export function facesOn(page: CardPageId, cards: CardSet): { face: Face; copies: number }[] {
  const faces: Face[] = [
    ...animalFaces(cards).filter(({ species }) => species === page),
    ...plantFaces(cards).filter(({ kind, quality }) => kind === page || quality === page),
  ]
  const distinct = new Map<string, { face: Face; copies: number }>()
  for (const face of faces) {
    const id = JSON.stringify(face)
    distinct.set(id, { face, copies: (distinct.get(id)?.copies ?? 0) + 1 })
  }
  return [...distinct.values()]
}
