import { isPlant, PLANT_KINDS, SPECIES, type Face, type Quality } from '../game/cards'
import { en, say, zh, type Text } from '../text/text'
import { STANDARD_NAMES, type Noun } from '../text/edition'

export const nounWords = (noun: Noun): Text => say(noun, STANDARD_NAMES[noun])

const wordsFor = <Key extends Noun>(nouns: readonly Key[]) =>
  Object.fromEntries(nouns.map((noun) => [noun, nounWords(noun)])) as Readonly<Record<Key, Text>>

export const SPECIES_WORDS = wordsFor(SPECIES)
export const KIND_WORDS = wordsFor(PLANT_KINDS)

export const QUALITY_WORDS: Readonly<Record<Quality, Text>> = {
  normal: say('normal', '普通'),
  withered: say('withered', '枯萎'),
  harvest: say('harvest', '豐收'),
}

/** A card as a sentence names it. */
export function cardWords(face: Face): Text {
  if (!isPlant(face)) {
    const species = SPECIES_WORDS[face.species]
    if (face.strength === undefined) return species
    return say(en`${species} ${face.strength}`, zh`${species}${face.strength}`)
  }
  const kind = KIND_WORDS[face.kind]
  if (face.quality === 'normal') return say(en`${kind} ${face.points}`, zh`${kind}${face.points}`)
  const quality = QUALITY_WORDS[face.quality]
  return say(en`${quality} ${kind} ${face.points}`, zh`${quality}${kind}${face.points}`)
}

export const TOKEN_WORDS = { leader: say('leader', '領袖'), forage: say('forage', '覓食') }
