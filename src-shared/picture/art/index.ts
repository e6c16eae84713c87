import { cardWords } from '../../words/names'
import { isHidden, isPlant, type Face, type HiddenCard } from '../../game/cards'
import type { Colour } from '../../game/seats'
import type { Language } from '../../text/text'
import { animalCard } from './animal-card'
import { cardBack, tokenCard, type Token } from './other-cards'
import { picture, type PictureName } from './pictures'
import { plantCard } from './plant-card'
import { seatMark } from './seat-marks'
import { svgOf } from './svg'
import { shown } from '../../text/edition'

// Each function returns a whole <svg> that fills the width CSS gives it. Cards are 5 wide to 7 high; the rest is square.

export { SEAT_COLOURS } from './palette'
export { SEAT_SHAPES } from './seat-marks'

export function cardSvg(card: Face | HiddenCard, colour: Colour | undefined, language: Language): string {
  if (isHidden(card)) return cardBackSvg(colour)
  return svgOf(
    isPlant(card) ? plantCard(card, language) : animalCard(card, colour, language),
    shown(cardWords(card), language),
  )
}

export const cardBackSvg = (colour?: Colour): string => svgOf(cardBack(colour))
export const tokenSvg = (token: Token, language: Language): string => svgOf(tokenCard(token, language))

export const pictureSvg = (name: PictureName): string =>
  svgOf({ width: 32, height: 32, marks: [picture(name, 16, 16, 32)] })

export const seatMarkSvg = (colour: Colour): string =>
  svgOf({ width: 32, height: 32, marks: [seatMark(colour, 16, 16, 31)] })
