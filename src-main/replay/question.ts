import { cardWords, KIND_WORDS } from '@shared/words/names'
import { PLANT_KINDS } from '@shared/game/cards'
import type { Cause } from '@shared/game/causes'
import { animalWords, castOf, type Cast } from '@shared/words/narration/cast'
import { refusalFor } from '@shared/words/narration/refusals'
import { keysId, sameMove, type LegalAnswer, type Question } from '@shared/game/question'
import type { Player } from '@shared/game/seats'
import { en, say, zh, type Text } from '@shared/text/text'
import {
  aimsAtAnimal,
  animalAt,
  animalCard,
  defaultChoice,
  dietClauses,
  dietOf,
  ediblePlants,
  isChoosing,
  isFallback,
  kindOf,
  legalAnswers,
  mayPass,
  members,
  moveOf,
  NONE,
  PASS,
  plantCard,
  plantsIn,
  playableCards,
  playOf,
  scavengeClause,
  seatOrder,
  seatToAct,
  WARTHOG,
  WARTHOG_BITES,
  whyNotBat,
  whyNotHunt,
  whyNotPlants,
  whyNotPlay,
  whyNotScavenge,
  type GameState,
} from '../engine'

type Wording = Pick<Question, 'prompt' | 'clause' | 'otherwise'>

/** Some cards that a person might pick, and what comes of it. */
type Verdict = { keys: string[] } & (({ reply: number } & Pick<LegalAnswer, 'words' | 'brief'>) | { cause: Cause })

function playVerdicts(state: GameState, seat: number): Verdict[] {
  const cards = members(playableCards(state, seat))
  return cards.flatMap((up) =>
    cards.flatMap((down): Verdict[] => {
      if (up === down) return []
      const [first, second] = [up, down].map((card) => animalCard(state.rules, seat, card))
      const keys = [first.key, second.key]
      const cause = whyNotPlay(state, seat, up, down)
      if (cause) return [{ keys, cause }]
      const words = say(
        en`${cardWords(first)} face up, ${cardWords(second)} face down`,
        zh`明牌${cardWords(first)}、暗牌${cardWords(second)}`,
      )
      return [{ keys, reply: playOf(up, down), words }]
    }),
  )
}

function whyNotThatAnimal(state: GameState, slot: number): Cause | undefined {
  if (state.ask === 'bat') return whyNotBat(state, slot)
  if (legalAnswers(state).includes(slot)) return undefined
  return state.ask === 'hunt' ? whyNotHunt(state, state.actor, slot) : whyNotScavenge(state, slot)
}

/** The asked card itself stands for declining. */
function passVerdicts(state: GameState): Verdict[] {
  if (!mayPass(state)) return []
  const words = state.ask === 'bat' ? say('Do not land', '不停') : say('Do not eat', '不吃')
  return [{ keys: [animalAt(state, state.actor).card.key], reply: PASS, words }]
}

function animalVerdicts(state: GameState, players: readonly Player[]): Verdict[] {
  return seatOrder(state)
    .filter((slot) => state.played[slot] !== NONE && slot !== state.actor)
    .map((slot) => {
      const animal = animalAt(state, slot)
      const keys = [animal.card.key]
      const brief = { colour: players[animal.seat].colour, words: animalWords(animal) }
      const cause = whyNotThatAnimal(state, slot)
      return cause ? { keys, cause } : { keys, reply: slot, words: castOf(players).whose(animal), brief }
    })
}

function plantVerdicts(state: GameState): Verdict[] {
  const edible = ediblePlants(state)
  return plantsIn(state.plants).map((plant) => {
    const card = plantCard(state.rules, plant)
    const keys = [card.key]
    if (state.ask === 'warthog' && legalAnswers(state).includes(kindOf(plant)))
      return { keys, reply: kindOf(plant), words: KIND_WORDS[PLANT_KINDS[kindOf(plant)]] }
    if (edible.includes(plant)) return { keys, reply: plant, words: cardWords(card) }
    return { keys, cause: whyNotPlants(state, state.actor, [plant]) }
  })
}

function wordingOf(state: GameState, cast: Cast): Wording {
  const worded = (clause: Wording['clause'], prompt: Text, english: string, chinese: string): Wording => ({
    clause,
    prompt,
    otherwise: { id: 'wrong-place', clause, text: say(english, chinese) },
  })
  if (state.ask === 'play') {
    const who = cast.who(seatToAct(state))
    const prompt = say(en`${who}: lay one card face up and one face down.`, zh`${who}：出一張明牌、一張暗牌。`)
    return worded('play.two-cards', prompt, en`Pick from ${who}’s hand.`, zh`請從${who}的手牌裡挑。`)
  }
  const actor = cast.whose(animalAt(state, state.actor))
  if (state.ask === 'bat') {
    const prompt = say(en`Where does ${actor} land?`, zh`${actor}要停在誰身上？`)
    return worded('bat.weaken', prompt, 'A bat lands on a plant-eater on the table.', '蝙蝠要停在桌上的草食動物身上。')
  }
  if (state.ask === 'scavenge' || state.ask === 'hunt') {
    const prompt = say(en`Which prey does ${actor} take?`, zh`${actor}要吃哪一隻獵物？`)
    if (state.ask === 'hunt')
      return worded('tiger.hunt', prompt, 'The tiger takes prey from the table.', '老虎要吃的是桌上的獵物。')
    return worded(scavengeClause(state), prompt, 'The vulture takes prey from the table.', '禿鷹要吃的是桌上的獵物。')
  }
  const diet = dietOf(state, state.actor)
  const [clause] = dietClauses(state, state.actor, isFallback(diet, state.menu))
  const prompt =
    state.ask === 'warthog'
      ? say(en`Which row does ${actor} eat from?`, zh`${actor}要吃哪一排？`)
      : diet === WARTHOG && state.bites === WARTHOG_BITES
        ? say(en`${actor} takes two cards. Which is the first?`, zh`${actor}要拿兩張，先拿哪一張？`)
        : say(en`What does ${actor} eat?`, zh`${actor}要吃哪一張？`)
  return worded(clause, prompt, 'Pick one of the plants in the middle of the table.', '請從桌子中間的植物裡挑一張。')
}

/** What the engine asks a player at this state, with every legal answer. Nothing, where no player is asked. */
export function questionOf(state: GameState, players: readonly Player[]): Question | undefined {
  const kind = state.ask
  if ((kind !== 'play' && !isChoosing(kind)) || state.actor === NONE) return undefined
  const seat = seatToAct(state)
  const verdicts =
    kind === 'play'
      ? playVerdicts(state, seat)
      : aimsAtAnimal(kind)
        ? animalVerdicts(state, players)
        : plantVerdicts(state)

  const answers: LegalAnswer[] = []
  const refusals: Question['refusals'] = {}
  for (const { keys, ...verdict } of [...verdicts, ...passVerdicts(state)]) {
    if ('cause' in verdict) refusals[keysId(keys)] = refusalFor(verdict.cause, castOf(players))
    else {
      const { reply, ...named } = verdict
      answers.push({ move: moveOf(state, reply), keys, ...named })
    }
  }
  const question = { kind, seat, ...wordingOf(state, castOf(players)), answers, refusals }
  if (kind === 'play') {
    const hand = members(playableCards(state, seat)).map((card) => animalCard(state.rules, seat, card))
    return { ...question, hand }
  }
  const byDefault = moveOf(state, defaultChoice(state))
  const suggested = answers.find(({ move }) => sameMove(move, byDefault))
  return { ...question, hand: [], actor: animalAt(state, state.actor), suggested }
}
