import { computed, shallowRef, watch } from 'vue'
import { z } from 'zod'
import type { AnimalCard } from '@shared/game/cards'
import type { Frame } from '@shared/game/frame'
import { answerWith, refusalOf, type LegalAnswer, type Question, type Refusal } from '@shared/game/question'
import { SIDES, type Place, type Side } from '@shared/game/seats'
import { useDraft } from '../base/drafts'

/** The cards set out for a play that is not yet made. */
type Draft = Partial<Record<Side, AnimalCard>>

type Badges = Record<string, { tone: 'selected' | 'wrong' | 'hint' }>

const otherSide = (side: Side): Side => (side === 'up' ? 'down' : 'up')

function withDraft(frame: Frame, seat: number, draft: Draft): Frame {
  const drafted = { ...frame.seats[seat] }
  for (const side of SIDES) {
    const card = draft[side]
    if (!card) continue
    // Where the hand is unknown, a card back gives up its place.
    const leaving = drafted.hand.find(({ key }) => key === card.key) ?? drafted.hand.at(-1)
    drafted.hand = drafted.hand.filter((other) => other !== leaving)
    drafted[side] = { card, faceDown: side === 'down', fate: 'waiting', paired: false }
  }
  return { ...frame, seats: frame.seats.map((other, i) => (i === seat ? drafted : other)) }
}

/** Each card is kept whole, as text, since a key alone means another card once the game's cards are amended. */
const keptSchema = z.object({ up: z.string().optional(), down: z.string().optional() })

interface Extras {
  /** The keys of cards to point at. */
  hinted?: () => readonly string[] | undefined
  /** Names the place in a game. The cards set out there are kept under it until they are played or picked up. */
  keptAs?: () => string | undefined
}

/** Lets a person answer a question on the table. A choice is made at once; a play is set out first, and then confirmed. */
export function useAnswering(
  asked: () => Question | undefined,
  submit: (answer: LegalAnswer) => unknown,
  { hinted, keptAs }: Extras = {},
) {
  const question = computed(asked)
  const refused = shallowRef<Refusal & { keys: string[] }>()
  const passing = shallowRef<z.infer<typeof keptSchema>>()
  const keptAt = (name?: string) => (name === undefined ? passing : useDraft(name, keptSchema))
  const name = computed(() => keptAs?.())
  const kept = computed(() => keptAt(name.value))
  const draft = computed<Draft>({
    get() {
      const inHand = (side: Side) =>
        question.value?.hand.find((card) => JSON.stringify(card) === kept.value.value?.[side])
      return { up: inHand('up'), down: inHand('down') }
    },
    set({ up, down }) {
      kept.value.value = up || down ? { up: JSON.stringify(up), down: JSON.stringify(down) } : undefined
    },
  })

  // By content, so that the same question sent again does not sweep away the draft.
  watch(
    () => JSON.stringify(question.value),
    () => (passing.value = refused.value = undefined),
    { flush: 'sync' },
  )

  const draftKeys = computed(() => SIDES.flatMap((side) => draft.value[side]?.key ?? []))
  const ready = computed(() => question.value?.kind === 'play' && answerWith(question.value, draftKeys.value))
  const sideOf = (key: string) => SIDES.find((side) => draft.value[side]?.key === key)

  function clear(): void {
    draft.value = {}
    refused.value = undefined
  }

  function refuse(keys: string[], culprit: string): void {
    if (question.value) refused.value = { ...refusalOf(question.value, keys), keys: [culprit] }
  }

  function lay(card: AnimalCard, side: Side): void {
    const moved = sideOf(card.key) === otherSide(side)
    const next: Draft = { [side]: card, [otherSide(side)]: draft.value[moved ? side : otherSide(side)] }
    const keys = next.up && next.down && [next.up.key, next.down.key]
    if (keys && question.value && !answerWith(question.value, keys)) return refuse(keys, card.key)
    draft.value = next
  }

  function lift(side: Side | undefined): void {
    refused.value = undefined
    if (side) draft.value = { ...draft.value, [side]: undefined }
  }

  /** A click on a card, or its key. */
  function pick(key: string): void {
    if (!question.value) return
    refused.value = undefined
    const card = question.value.hand.find((card) => card.key === key)
    const answer = answerWith(question.value, [key])
    if (sideOf(key)) lift(sideOf(key))
    else if (card) lay(card, draft.value.up ? 'down' : 'up')
    else if (answer) void submit(answer)
    else refuse([key], key)
  }

  /** A hand card dropped on its place, the actor on its target, or a target on the actor's seat. */
  function drop(key: string, target: { key?: string; place?: Place; seat?: number }): void {
    if (!question.value) return
    const { seat, actor, hand } = question.value
    const card = hand.find((card) => card.key === key)
    refused.value = undefined
    if (card && target.place?.seat === seat) lay(card, target.place.side)
    else if (card && sideOf(key)) lift(sideOf(key))
    else if (card && target.seat !== seat) pick(key)
    else if (key === actor?.card.key && target.key) pick(target.key)
    else if (actor && key !== actor.card.key && target.seat === seat) pick(key)
  }

  const pickable = computed(() => {
    if (!question.value || ready.value) return []
    const drafted = draftKeys.value
    const open = question.value.answers.filter(({ keys }) => drafted.every((key) => keys.includes(key)))
    return [...new Set(open.flatMap(({ keys }) => keys))].filter((key) => !drafted.includes(key))
  })

  const draggable = computed(() => {
    if (!question.value) return []
    const { actor, hand, answers, refusals } = question.value
    if (!actor) return hand.map(({ key }) => key)
    return [actor.card.key, ...answers.flatMap(({ keys }) => keys), ...Object.keys(refusals)]
  })

  const badges = computed((): Badges => {
    if (!question.value) return {}
    const toned = (tone: Badges[string]['tone'], keys: readonly string[] = []) => keys.map((key) => [key, { tone }])
    const { actor } = question.value
    return Object.fromEntries([
      ...toned('selected', actor && [actor.card.key]),
      ...toned(
        'hint',
        hinted?.()?.filter((key) => !sideOf(key)),
      ),
      ...toned('wrong', refused.value?.keys),
    ]) as Badges
  })

  return {
    question,
    draft,
    refused,
    /** The legal play that the draft makes. */
    ready,
    pick,
    drop,
    clear,
    /** Takes up the card that was set out last. */
    lift: () => lift(draft.value.down ? 'down' : 'up'),
    swap: () => (draft.value = { up: draft.value.down, down: draft.value.up }),
    /** Sets out a whole play, such as a hint's. */
    setOut(keys: readonly string[]): void {
      clear()
      for (const key of keys) pick(key)
    },
    /** Makes the play that is set out, or else the default choice. */
    async confirm(): Promise<void> {
      const answer = ready.value || question.value?.suggested
      if (!answer) return
      const place = name.value
      await submit(answer)
      if (place !== name.value) keptAt(place).value = undefined
    },
    /** The frame with the draft on the table. */
    shown: (frame: Frame): Frame =>
      question.value && draftKeys.value.length > 0 ? withDraft(frame, question.value.seat, draft.value) : frame,
    /** For `v-bind` on the table. */
    marks: computed(() => ({ pickable: pickable.value, draggable: draggable.value, badges: badges.value })),
  }
}

export type Answering = ReturnType<typeof useAnswering>
