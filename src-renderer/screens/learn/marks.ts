import { TABLE_WORDS } from '@shared/picture/art/words'
import { parseLaid, type Answer, type Exercise } from '@shared/api/exercise'
import type { Badge } from '@shared/picture/layout/scene'
import type { Quiz } from './quiz'

type Entry = [key: string, badge: Badge]

function answerBadges({ input }: Exercise, answer: Answer, tone: Badge['tone']): Entry[] {
  if (input.kind === 'order') return answer.map((key, i) => [key, { tone, label: String(i + 1) }])
  if (input.kind === 'play')
    return answer.map(parseLaid).map(({ key, side }) => [key, { tone, label: TABLE_WORDS[side] }])
  return input.kind === 'pick' ? answer.map((key) => [key, { tone }]) : []
}

/** Which cards glow, can be dragged and carry a badge. Only a question that is open has any. */
export function marksOf({ exercise, phase, draft, mistake, help }: Quiz) {
  const asked = exercise.value
  if (!asked || phase.value !== 'asking') return {}
  const { input, about, solution } = asked
  const pickable = 'keys' in input ? input.keys : []
  const entries: Entry[] = [
    ...about.map((key): Entry => [key, { tone: 'hint', label: '?' }]),
    ...(mistake.value?.keys ?? []).map((key): Entry => [key, { tone: 'wrong' }]),
    ...(help.value === 'solution' ? answerBadges(asked, solution, 'right') : []),
    ...(input.kind === 'play' ? [] : answerBadges(asked, draft.picks.value, 'selected')),
    ...(draft.held.value ? [[draft.held.value, { tone: 'selected' }] satisfies Entry] : []),
  ]
  return {
    pickable,
    draggable: input.kind === 'order' || pickable.length === 0 ? [] : [...pickable, ...about],
    badges: Object.fromEntries(entries),
  }
}
