import type { Options } from '../../game/options'

import { say, type Text } from '../../text/text'

interface Chapter {
  title: Text
  scenes: readonly string[]
}

/** Scene ids are stable: a store's own script is keyed by them. */
export const CHAPTERS = [
  { title: say('The goal', '遊戲目標'), scenes: ['setup', 'goal'] },
  { title: say('A basic round', '基本回合'), scenes: ['play', 'feed', 'diets', 'next-round'] },
  { title: say('Tiger and pairs', '老虎與成對'), scenes: ['tiger', 'late-tiger', 'pair'] },
  {
    title: say('The special animals', '特殊動物'),
    scenes: ['cast', 'bat', 'snake', 'cub', 'warthog', 'vulture', 'scavenge', 'duel-vulture'],
  },
  { title: say('A question, and the ending', '小考與遊戲結束'), scenes: ['question', 'ending'] },
  {
    title: say('The guided first round', '帶玩第一回合'),
    scenes: [
      'first-hands',
      'first-plants',
      'first-play',
      'first-pairs',
      'first-bats',
      'first-snake',
      'first-feed',
      'first-vulture',
      'first-cleanup',
    ],
  },
] as const satisfies readonly Chapter[]

export type SceneId = (typeof CHAPTERS)[number]['scenes'][number]
export type GuidedId = Extract<SceneId, `first-${string}`>

export const SCENE_IDS: readonly SceneId[] = CHAPTERS.flatMap(({ scenes }) => [...scenes])
export const isGuided = (id: SceneId): id is GuidedId => id.startsWith('first-')

/** `short` is the two-minute teach with its guided round, and `table` is only the screen that both end on. */
export const LENGTHS = ['short', 'full', 'table'] as const
export type Length = (typeof LENGTHS)[number]

const IN_TWO_MINUTES: readonly SceneId[] = ['setup', 'goal', 'play', 'feed', 'tiger', 'cast']

export function isPartOf(length: Length, id: SceneId): boolean {
  if (length === 'short') return IN_TWO_MINUTES.includes(id) || isGuided(id)
  return length === 'full' && id !== 'cast' && !isGuided(id)
}

export const scenesFor = (length: Length, players: number, skipped: readonly string[] = []): SceneId[] =>
  SCENE_IDS.filter(
    (id) => isPartOf(length, id) && id !== (players === 2 ? 'scavenge' : 'duel-vulture') && !skipped.includes(id),
  )

/** The guided round asks for the bats and the snake in the order in which they act. */
export function inPlayOrder(scenes: readonly SceneId[], { batAndSnake }: Options): SceneId[] {
  if (batAndSnake === 'bat-first' || !scenes.includes('first-bats') || !scenes.includes('first-snake'))
    return [...scenes]
  return scenes.map((id) => (id === 'first-bats' ? 'first-snake' : id === 'first-snake' ? 'first-bats' : id))
}
