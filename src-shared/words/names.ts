import { isPlant, type Face, type PlantKind, type Quality, type Species } from '../game/cards'
import { en, say, zh, type Text } from '../text/text'

export const SPECIES_WORDS: Readonly<Record<Species, Text>> = {
  elephant: say('elephant', '大象'),
  buffalo: say('buffalo', '水牛'),
  monkey: say('monkey', '猴子'),
  warthog: say('warthog', '疣豬'),
  tiger: say('tiger', '老虎'),
  vulture: say('vulture', '禿鷹'),
  bat: say('bat', '蝙蝠'),
  snake: say('snake', '蛇'),
  cub: say('cub', '幼幼卡'),
}

export const KIND_WORDS: Readonly<Record<PlantKind, Text>> = {
  grass: say('grass', '草'),
  banana: say('banana', '香蕉'),
  nut: say('nut', '核果'),
}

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
