import { CLAUSE_IDS, type ClauseId } from './clauses'
import type { Step } from './steps'
import { say, type Text } from '../text/text'

const highlight = (words: Text, is: (step: Step) => boolean) => ({ words, is })
const ofKind = (kind: Step['kind'], en: string, zh: string) => highlight(say(en, zh), (step) => step.kind === kind)

/** What a game can be looked up by, besides the clauses that its steps cite. */
export const HIGHLIGHTS = {
  strike: ofKind('strike', 'A vulture struck', '禿鷹發動突襲'),
  scavenge: ofKind('scavenge', 'A vulture scavenged', '禿鷹撿到便宜'),
  'strike-missed': ofKind('strike-missed', 'A vulture could only watch', '禿鷹只能乾瞪眼'),
  hunt: ofKind('hunt', 'A tiger caught prey', '老虎抓到獵物'),
  'own-prey': highlight(
    say('A tiger ate its owner’s animal', '老虎吃了自己人'),
    (step) => step.kind === 'hunt' && step.actor.seat === step.targets[0].seat,
  ),
  scare: ofKind('snake', 'A snake scared an animal', '蛇嚇跑了動物'),
  bat: ofKind('bat', 'A bat landed', '蝙蝠停在動物身上'),
  'pair-safe': ofKind('pair-safe', 'A pair kept safe', '成對的動物躲過一劫'),
  'cub-ate': highlight(say('A cub ate', '幼幼卡吃到植物'), (step) => step.kind === 'eat' && step.adult !== undefined),
  'warthog-ate': highlight(
    say('A warthog ate', '疣豬吃到植物'),
    (step) => step.kind === 'eat' && step.actor.card.species === 'warthog',
  ),
  'plants-ran-out': highlight(
    say('The plants ran out', '植物不足而結束'),
    (step) => step.kind === 'end' && step.cause === 'plants',
  ),
  'close-finish': highlight(
    say('The winners were level on points', '最高分同分'),
    (step) => step.kind === 'winner' && (step.byFoodCards || step.winners.length > 1),
  ),
  misplay: ofKind('misplay', 'A rule was played wrong', '有規則玩錯了'),
}

type Highlight = keyof typeof HIGHLIGHTS
export type EventId = Highlight | ClauseId

export const HIGHLIGHT_IDS = Object.keys(HIGHLIGHTS) as Highlight[]
export const EVENT_IDS: readonly EventId[] = [...HIGHLIGHT_IDS, ...CLAUSE_IDS]

export const eventsOf = (step: Step): EventId[] => [
  ...HIGHLIGHT_IDS.filter((id) => HIGHLIGHTS[id].is(step)),
  ...step.rules,
]
