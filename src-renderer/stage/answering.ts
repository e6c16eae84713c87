import { computed, ref, shallowRef, watch } from 'vue'
import { z } from 'zod'
import { laidAs, parseLaid, type Answer, type Exercise, type Input } from '@shared/api/exercise'
import type { Frame } from '@shared/game/frame'
import { answerWith, refusalOf, type AnswerMove, type Question, type Refusal } from '@shared/game/question'
import { SIDES, type Place, type Side } from '@shared/game/seats'
import { TABLE_WORDS } from '@shared/picture/art/words'
import type { Badge } from '@shared/picture/layout/scene'
import { useDraft } from '../base/drafts'

/** A question of the engine's, on its table. */
interface Turn {
  question: Question
  frame: Frame
}

interface Extras {
  /** Cards to mark: those of a hint, those at fault, and a right answer. */
  pointAt?: () => { hint?: readonly string[]; wrong?: readonly string[]; right?: Answer }
  /** Names the place in a game. The cards set out there are kept under it until they are played or picked up. */
  keptAs?: () => string | undefined
}

/** Each card is kept whole, as text, since a key alone means another card once the game's cards are amended. */
const keptSchema = z.object({ up: z.string().optional(), down: z.string().optional() })

const otherSide = (side: Side): Side => (side === 'up' ? 'down' : 'up')

function inputOf({ kind, hand, answers, refusals }: Question): Input {
  if (kind === 'play') return { kind, keys: hand.map(({ key }) => key), sides: false }
  return { kind: 'pick', keys: [...answers.flatMap(({ keys }) => keys), ...Object.keys(refusals)], several: false }
}

/**
 * Lets a person answer on the table. In a game, what the rules forbid is refused at once, and a play waits to be
 * confirmed. An exercise's answer, right or wrong, is submitted as soon as it is whole.
 */
export function useAnswering<Asked extends Turn | Exercise>(
  asked: () => Asked | undefined,
  submit: (answer: Asked extends Turn ? AnswerMove : Answer) => unknown,
  { pointAt, keptAs }: Extras = {},
) {
  const send = submit as (answer: AnswerMove | Answer) => unknown
  const table = computed<Partial<Turn & Exercise>>(() => asked() ?? {})
  const question = computed(() => table.value.question)
  const input = computed(() => (question.value ? inputOf(question.value) : table.value.input))
  const keys = computed(() => (input.value && 'keys' in input.value ? input.value.keys : []))
  const about = computed(() => (question.value?.actor ? [question.value.actor.card.key] : (table.value.about ?? [])))
  const seat = computed(() => question.value?.seat ?? 0)
  const choosesSides = computed(() => input.value?.kind === 'play' && input.value.sides)

  const refused = shallowRef<Refusal & { keys: string[] }>()
  /** A card from the hand that waits to be told which way up it goes. */
  const held = ref<string>()
  const turned = ref(0)

  const place = computed(() => keptAs?.())
  const unkept = shallowRef<Answer>([])
  /** The answer so far. */
  const picks = computed<Answer>({
    get() {
      if (!place.value) return unkept.value
      const kept = useDraft(place.value, keptSchema).value
      const hand = question.value?.hand ?? []
      return SIDES.flatMap((side) =>
        hand.filter((card) => JSON.stringify(card) === kept?.[side]).map(({ key }) => laidAs(side, key)),
      )
    },
    set(entries) {
      const kept = entries.map(parseLaid).map(({ side, key }) => [side, JSON.stringify(cardOf(key))] as const)
      if (place.value) useDraft(place.value, keptSchema).value = kept.length > 0 ? Object.fromEntries(kept) : undefined
      else unkept.value = entries
    },
  })

  const cardOf = (key?: string) => question.value?.hand.find((card) => card.key === key)
  const laid = computed(() => (input.value?.kind === 'play' ? picks.value.map(parseLaid) : []))
  const isLaid = (key: string) => laid.value.some((card) => card.key === key)
  const keyOn = (side: Side, cards = laid.value) => cards.find((card) => card.side === side)?.key
  const playOf = (cards = laid.value) => SIDES.flatMap((side) => keyOn(side, cards) ?? [])
  const freeSide = (): Side => (keyOn('up') ? 'down' : 'up')
  const setLaid = (cards: typeof laid.value) => void (picks.value = cards.map(({ side, key }) => laidAs(side, key)))
  const ready = computed(() => question.value?.kind === 'play' && answerWith(question.value, playOf()))

  // By content, so that the same question sent again does not sweep the cards away.
  watch(
    () => JSON.stringify(question.value),
    () => ([unkept.value, refused.value] = [[], undefined]),
    { flush: 'sync' },
  )

  function clear(kept: Answer = []): void {
    picks.value = kept
    held.value = refused.value = undefined
    turned.value = 0
  }

  /** The legal answer that some cards make in a game. If they make none, the person is told why. */
  function check(question: Question, keys: string[], culprit: string) {
    const answer = answerWith(question, keys)
    refused.value = answer ? undefined : { ...refusalOf(question, keys), keys: [culprit] }
    return answer
  }

  /** A card that lay there changes places with this one, or goes back to the hand. */
  function lay(key: string, side: Side): void {
    held.value = refused.value = undefined
    const others = laid.value.flatMap((card) => {
      if (card.key === key) return []
      if (card.side !== side || choosesSides.value) return [card]
      return isLaid(key) ? [{ ...card, side: otherSide(side) }] : []
    })
    const cards = [...others, { key, side }]
    const isWhole = cards.length === SIDES.length
    if (isWhole && question.value && !check(question.value, playOf(cards), key)) return
    setLaid(cards)
    if (isWhole && !question.value) void send(picks.value)
  }

  function lift(key = keyOn('down') ?? keyOn('up')): void {
    refused.value = undefined
    setLaid(laid.value.filter((card) => card.key !== key))
  }

  /** A pair is picked by either of its cards. */
  const standsFor = (key: string) => (input.value && 'partners' in input.value && input.value.partners?.[key]) || key

  /** A click on a card, or its key. */
  function pick(clicked: string): void {
    const asks = input.value
    const key = standsFor(clicked)
    if (question.value && !cardOf(key)) {
      const answer = check(question.value, [key], key)
      return void (answer && send(answer.move))
    }
    if (!asks || !keys.value.includes(key)) return
    if (isLaid(key)) lift(key)
    else if (choosesSides.value) held.value = held.value === key ? undefined : key
    else if (asks.kind === 'play') lay(key, freeSide())
    else if (asks.kind === 'pick' && !asks.several) void send([key])
    else {
      picks.value = picks.value.includes(key) ? picks.value.filter((other) => other !== key) : [...picks.value, key]
      if (asks.kind === 'order' && picks.value.length === asks.keys.length) void send(picks.value)
    }
  }

  /** A hand card dropped on its place, the actor on its target, or a target on the actor's seat. */
  function drop(key: string, target: { key?: string; place?: Place; seat?: number }): void {
    refused.value = undefined
    const isHome = target.seat === seat.value
    if (input.value?.kind === 'play') {
      const takesAnySide = question.value || choosesSides.value || laid.value.length === 0
      if (target.place?.seat === seat.value) lay(key, takesAnySide ? target.place.side : freeSide())
      else if (!question.value || !isHome || isLaid(key)) pick(key)
    } else if (about.value.includes(key) && target.key) pick(target.key)
    else if (!question.value || (isHome && !about.value.includes(key))) pick(key)
  }

  const frame = computed(() => {
    const { frame } = table.value
    if (input.value?.kind === 'turn') return input.value.frames[turned.value]
    if (!frame || laid.value.length === 0) return frame
    const own = { ...frame.seats[seat.value] }
    for (const { side, key } of laid.value) {
      // Where the hand is unknown, a card back gives up its place.
      const leaving = own.hand.find((card) => card.key === key) ?? own.hand.at(-1)
      const card = cardOf(key) ?? leaving
      own.hand = own.hand.filter((other) => other !== leaving)
      const spot = own[side] && choosesSides.value ? otherSide(side) : side
      if (card) own[spot] = { card, faceDown: side === 'down', fate: 'waiting', paired: false }
    }
    return { ...frame, seats: frame.seats.map((other, at) => (at === seat.value ? own : other)) }
  })

  const pickable = computed(() => {
    if (!question.value) return keys.value
    const open = question.value.answers.filter(({ keys }) => laid.value.every(({ key }) => keys.includes(key)))
    return [...new Set(open.flatMap(({ keys }) => keys))].filter((key) => !isLaid(key))
  })

  const badges = computed(() => {
    const { hint = [], wrong = refused.value?.keys ?? [], right = [] } = pointAt?.() ?? {}
    const kind = input.value?.kind
    const badges: Record<string, Badge> = {}
    function mark(answer: Answer, tone: Badge['tone']): void {
      answer.forEach((entry, nth) => {
        if (kind === 'play') badges[parseLaid(entry).key] = { tone, label: TABLE_WORDS[parseLaid(entry).side] }
        else if (kind === 'order') badges[entry] = { tone, label: String(nth + 1) }
        else if (kind === 'pick') badges[entry] = { tone }
      })
    }
    for (const key of about.value) badges[key] = question.value ? { tone: 'selected' } : { tone: 'hint', label: '?' }
    for (const key of hint) if (!isLaid(key)) badges[key] = { tone: 'hint' }
    for (const key of wrong) badges[key] = { tone: 'wrong' }
    mark(right, 'right')
    if (kind !== 'play') mark(picks.value, 'selected')
    if (held.value) badges[held.value] = { tone: 'selected' }
    return badges
  })

  return {
    picks,
    held,
    turned,
    refused,
    /** The cards set out for a play in a game, and the legal play that they make. */
    cards: computed(() => ({ up: cardOf(keyOn('up')), down: cardOf(keyOn('down')) })),
    ready,
    /** The table with the answer so far on it. */
    frame,
    /** For `v-bind` on the table. */
    marks: computed(() => ({
      pickable: pickable.value,
      draggable: input.value?.kind === 'order' || keys.value.length === 0 ? [] : [...keys.value, ...about.value],
      badges: badges.value,
      actor: question.value?.actor?.card.key,
    })),
    /** Whether a tap on this card is an answer, right or wrong. Any other card is free to tell its story. */
    concerns: (key: string): boolean => keys.value.includes(standsFor(key)),
    pick,
    drop,
    lay,
    lift,
    clear,
    swap: () => setLaid(laid.value.map(({ key, side }) => ({ key, side: otherSide(side) }))),
    /** Sets out a whole play, such as a hint's. */
    setOut(keys: readonly string[]): void {
      clear()
      for (const key of keys) pick(key)
    },
    /** Makes the play that is set out, or else the default choice. */
    async confirm(): Promise<void> {
      const answer = ready.value || question.value?.suggested
      if (!answer) return
      const before = place.value
      await send(answer.move)
      if (before && before !== place.value) useDraft(before, keptSchema).value = undefined
    },
  }
}

export type Answering = ReturnType<typeof useAnswering>
