import { HAND_SIZE } from '@shared/game/moves'
import { clauseWords } from '@shared/words/rulebook'
import type { OwnScript } from '@shared/words/teach/own-script'
import { readingMs, type Part } from '@shared/words/teach/pacing'
import { inPlayOrder, scenesFor, type SceneId } from '@shared/words/teach/scene-ids'
import { cuesOf } from '@shared/words/teach/script'
import { subtitlesOf } from '@shared/words/teach/subtitles'
import { OPENING_MS, STEP_MS, type Slide } from '@shared/words/teach/talk'
import { en, say, sentences, zh, type Language, type Text } from '@shared/text/text'
import { guarded } from '@shared/text/edition'
import { bigCards, type Audience } from './pieces'
import { refillWords } from './round-slides'
import { SLIDES } from './slides'

/** A table with many steps plays faster than under a presenter, so as to keep up with the words, down to this. */
const QUICKEST_STEP_MS = 900

const TOLD_FIRST = [
  'goal',
  'play',
  'feed',
  'diets',
  'tiger',
  'pair',
  'bat',
  'snake',
  'cub',
  'warthog',
  'vulture',
] as const

/** Where a scene has two slides, the share of its sentences that go with the first. */
const ON_FIRST_SLIDE: Partial<Record<SceneId, number>> = { play: 2 / 3, feed: 2 / 5 }

const WELCOME = say(
  `Welcome to Jungle Brunch! Each take a colour, shuffle it and draw ${HAND_SIZE}. Keep your hand secret.`,
  `歡迎來玩 Jungle Brunch！每人拿一種顏色，洗一洗，抽 ${HAND_SIZE} 張。手牌別給人看到。`,
)
const FIRST_PLAY = say('Round one! Leader, you start.', '第一回合開始！起始玩家先出。')
const FIRST_TIP = say(
  'Not sure? Pick a big number that likes the best plant.',
  '不知道出什麼？挑數字大、又吃得到高分植物的。',
)
const TURN_OVER = say('All together now. Three, two, one, turn!', '大家一起來。三、二、一，翻！')

const done = (english: string, chinese: string, seconds: number) => ({ done: say(english, chinese), seconds })

/** The scenes in which the table handles its real cards, with the time that we allow for each. */
const WAITS: Partial<Record<string, ReturnType<typeof done>>> = {
  hands: done(`We each have ${HAND_SIZE}`, `每人都有 ${HAND_SIZE} 張了`, 30),
  'first-plants': done('The plants are out', '植物翻好了', 20),
  'first-play': done('We have all played', '大家都出好了', 45),
  'first-pairs': done('Done, or no pairs', '好了，或沒有成對', 5),
  'first-bats': done('Done, or no bats', '好了，或沒有蝙蝠', 10),
  'first-snake': done('Done, or no snake', '好了，或沒有蛇', 10),
  'first-feed': done('They have eaten', '都吃完了', 45),
  'first-vulture': done('Done, or neither', '好了，或都沒有', 10),
  'first-cleanup': done('On to round 2', '進入第二回合', 30),
}

function partOf(id: string, slide: Slide, subtitles: Text[], [main, second]: readonly Language[]): Part {
  const needed = subtitles.map((text) => readingMs(text[main]))
  const total = needed.reduce((sum, ms) => sum + ms, 0)
  const { picture } = slide
  const steps = picture.kind === 'table' ? picture.scene.moments.length : 0
  const stepMs = Math.max(QUICKEST_STEP_MS, Math.min(STEP_MS, (total - OPENING_MS) / steps))
  const pictureMs = steps && OPENING_MS + steps * stepMs
  // A sentence of the second language may stay up through several of the first.
  const secondMs = (text: Text) =>
    second ? readingMs(text[second]) / subtitles.filter((other) => other[second] === text[second]).length : 0
  return {
    id,
    slide: picture.kind === 'table' ? { ...slide, picture: { ...picture, stepMs } } : slide,
    lines: subtitles.map((text, at) => ({
      text,
      atLeastMs: Math.ceil(Math.max((pictureMs * needed[at]) / total, secondMs(text))),
    })),
  }
}

/**
 * The teach that runs itself: hands, the rules, then the first round with the real cards. It follows the store's
 * script, except that a game cannot start without hands, plants and a first play.
 */
export function selfRunningParts(audience: Audience, script: OwnScript, languages: readonly Language[]): Part[] {
  const { house, players } = audience
  const cues = cuesOf(house.options, script)
  const [main] = languages
  const isShown = (scene: SceneId) => !script.skipped.includes(scene)
  const slidesIn = (scene: SceneId): Slide[] => SLIDES[scene](audience).map((slide) => ({ ...slide, scene }))
  const part = (id: string, slide: Slide, words: Text): Part => ({
    ...partOf(id, slide, subtitlesOf(words, main), languages),
    wait: WAITS[id] && { ...WAITS[id], task: words },
  })

  /** For a scene whose cue takes a presenter for granted: the store's own words still come first. */
  const ownOr = (scene: SceneId, ours: Text): Text => {
    const words = (language: Language) => guarded(script.notes[scene]?.[language]?.trim() ?? '') || ours[language]
    return say(words('en'), words('zh-TW'))
  }

  function told(scene: SceneId): Part[] {
    if (!isShown(scene)) return []
    const [first, second] = slidesIn(scene)
    if (!second) return [part(scene, first, cues[scene].words)]
    const all = subtitlesOf(cues[scene].words, main)
    const cut = Math.max(1, Math.round(all.length * (ON_FIRST_SLIDE[scene] ?? 0.5)))
    return [
      partOf(scene, first, all.slice(0, cut), languages),
      partOf(`${scene} 2`, second, cut < all.length ? all.slice(cut) : [second.headline], languages),
    ]
  }

  const hand = { cards: Array<'back'>(HAND_SIZE).fill('back'), colour: 'red' as const }
  const hands = {
    headline: say(`One colour each: draw ${HAND_SIZE}`, `每人一色，抽 ${HAND_SIZE} 張`),
    picture: bigCards(house, hand),
  }
  const leader = {
    headline: say('Earliest breakfast leads', '最早吃早餐的先出'),
    picture: bigCards(house, { cards: ['leader'] }, { cards: ['forage'] }),
  }
  const guided = inPlayOrder(scenesFor('short', players), house.options)
  const [play, turn] = slidesIn('first-play')
  const enough = say(en`${refillWords(players)}.`, zh`${refillWords(players)}。`)

  return [
    part('hands', hands, WELCOME),
    ...(script.notes.setup?.[main]?.trim() ? told('setup') : []),
    ...[...TOLD_FIRST, 'ending' as const].flatMap(told),
    ...(isShown('first-hands')
      ? [part('leader', leader, ownOr('first-hands', clauseWords('setup.leader', house.options)))]
      : []),
    part('first-plants', slidesIn('first-plants')[0], sentences(cues['first-plants'].words, enough)),
    part(
      'first-play',
      play,
      ownOr('first-play', sentences(FIRST_PLAY, clauseWords('play.two-cards', house.options), FIRST_TIP)),
    ),
    part('turn', turn, TURN_OVER),
    ...guided.slice(guided.indexOf('first-play') + 1).flatMap(told),
  ]
}
