import { cardWords, KIND_WORDS, SPECIES_WORDS } from '../names'
import { DIETS, PREY_SPECIES, WARTHOG_DIET, type Grazer, type PlantFace, type PlantKind } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import type { Fate } from '../../game/frame'
import type { Refusal } from '../../game/question'
import type { Animal } from '../../game/steps'
import { en, say, zh } from '../../text/text'

// The engine decides that an answer is illegal. These find the words for why.

export const refusal = (id: string, clause: ClauseId, english: string, chinese: string): Refusal => ({
  id,
  clause,
  text: say(english, chinese),
})

const aOrAn = (word: string): string => `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`

export function cubAlone({ species }: Pick<Animal['card'], 'species'>): Refusal {
  const other = SPECIES_WORDS[species]
  return refusal(
    'cub-alone',
    'cub.escort',
    `The cub cannot go out with ${aOrAn(other.en)}. It needs an elephant, a buffalo or a monkey.`,
    zh`幼幼卡不能和${other}一起出，要有大象、水牛或猴子帶著。`,
  )
}

export function batRefusal(target: Animal, hasBat: boolean): Refusal {
  if (hasBat)
    return refusal(
      'two-bats',
      'bat.weaken',
      'That seat is taken! One animal carries only one bat.',
      '這裡客滿了！一隻動物身上只能停一隻蝙蝠。',
    )
  if (target.partner)
    return refusal(
      'bat-on-pair',
      'pair.safe',
      'A pair shoos bats away. Pick a single animal.',
      '成對的動物會趕走蝙蝠，挑一隻單獨的吧。',
    )
  const species = SPECIES_WORDS[target.card.species]
  return refusal(
    target.card.species === 'tiger' ? 'bat-on-tiger' : 'bat-on-other',
    'bat.weaken',
    en`A bat will not land on a ${species}: only on an elephant, buffalo, monkey or warthog.`,
    zh`蝙蝠不會停在${species}身上，只停大象、水牛、猴子或疣豬。`,
  )
}

export const harvestRefused = (harvest: PlantFace): Refusal =>
  refusal(
    'harvest-refused',
    'harvest.first',
    en`It can reach the ${cardWords(harvest)}, and a harvest card cannot be turned down.`,
    zh`牠吃得到${cardWords(harvest)}。豐收卡一定要先拿，不能不要。`,
  )

/** Why a plant's kind is off the menu, given the plants on the table. Nothing, if it is on the menu. */
export function dietRefusal(species: Grazer, plant: PlantFace, table: readonly PlantFace[]): Refusal | undefined {
  const animal = SPECIES_WORDS[species]
  const { first, fallback } = DIETS[species]
  const favourite = KIND_WORDS[first]
  const row = table.filter(({ kind }) => kind === first)
  if (plant.kind === first) return undefined
  if (!fallback.includes(plant.kind))
    return refusal(
      'not-its-food',
      row.length > 0 ? `${species}.eat` : `${species}.fallback`,
      en`The ${animal} never takes a ${KIND_WORDS[plant.kind]} card! Its foods are shown along the top of its card.`,
      zh`${animal}不吃${KIND_WORDS[plant.kind]}！牠吃什麼，畫在卡片的上方。`,
    )
  if (row.length === 0) return undefined
  if (row.every(({ quality }) => quality === 'withered'))
    return refusal(
      'withered-skipped',
      `${species}.eat`,
      en`A withered ${favourite} card still counts. The ${animal} has to take it, even for no points.`,
      zh`枯萎的${favourite}還是${favourite}。就算沒有分數，${animal}也得吃。`,
    )
  if (plant.quality === 'harvest')
    return refusal(
      'harvest-tempts',
      'harvest.first',
      en`Tempting! But while any ${favourite} card is left, the ${animal} eats nothing else, not even a harvest card.`,
      zh`很誘人吧！可是只要還有${favourite}，${animal}就不吃別的，豐收卡也一樣。`,
    )
  return refusal(
    'early-fallback',
    `${species}.eat`,
    en`Not yet! A ${favourite} card is still on the table, and the ${animal} eats that first.`,
    zh`還不行！${animal}要先吃${favourite}，桌上還有喔。`,
  )
}

export const warthogNeverEats = (kind: PlantKind): Refusal | undefined =>
  WARTHOG_DIET.includes(kind)
    ? undefined
    : refusal(
        'not-its-food',
        'warthog.eat',
        'A warthog never eats nuts: only grass or bananas.',
        '疣豬不吃核果，只吃草或香蕉。',
      )

export const WARTHOG_MIXES = refusal(
  'warthog-mixes',
  'warthog.eat',
  'No mixing! A warthog takes two grass or two bananas.',
  '不能混著吃！疣豬要嘛兩張草，要嘛兩張香蕉。',
)

export const WARTHOG_KIND = refusal(
  'warthog-kind',
  'warthog.eat',
  'It has to choose a kind with two cards left.',
  '疣豬要選還有兩張的那一種。',
)

/** Why this card is nobody's prey, if it is not. `clause` is the hunter's. */
export function notPrey({ card, partner }: Animal, fate: Fate, clause: ClauseId): Refusal | undefined {
  const species = SPECIES_WORDS[card.species]
  if (card.species === 'cub') return refusal('hunts-cub', 'cub.orphan', 'Nothing hunts a cub.', '幼幼卡不會被獵食。')
  if (card.species === 'elephant')
    return refusal(
      'hunts-elephant',
      clause,
      'An elephant is far too big! Only buffalo and monkeys are prey.',
      '大象太大了！只有水牛和猴子才是獵物。',
    )
  if (!PREY_SPECIES.includes(card.species))
    return refusal(
      'not-prey',
      clause,
      en`A ${species} is not prey. Only buffalo and monkeys are.`,
      zh`${species}不是獵物，只有水牛和猴子才是。`,
    )
  if (partner)
    return refusal(
      'hunts-pair',
      'pair.safe',
      'Those two are a pair, and they keep each other safe.',
      '這兩隻是一對，會互相保護，吃不到。',
    )
  if (fate === 'scared')
    return refusal(
      'hunts-scared',
      'snake.scare',
      'The snake scared that one away. It is gone.',
      '牠已經被蛇嚇跑，不在桌上了。',
    )
  return undefined
}
