import { cardWords, KIND_WORDS, SPECIES_WORDS } from './names'
import { PLANT_KINDS } from '../game/cards'
import { playerWords, type Player } from '../game/seats'
import { en, plural, say, sentences, verbatim, zh, type Text } from '../text/text'
import {
  DECLINED,
  isSetback,
  isWithinError,
  MARGIN,
  type Decision,
  type CardFate,
  type Grade,
  type Limit,
  type Option,
  type Reason,
  type SeatReview,
} from '../record/review'
import { handWords, ideaWords, INFERRED_WORDS } from './review-ideas'
import { playedOption, type TurningPoint } from '../record/review-summary'

export const GRADE_WORDS: Readonly<Record<Grade, Text>> = {
  best: say('Best', '最佳'),
  fine: say('Fine', '不錯'),
  inaccuracy: say('Inaccuracy', '小失誤'),
  mistake: say('Mistake', '失誤'),
  blunder: say('Blunder', '大失誤'),
  forced: say('Forced', '別無選擇'),
  ungraded: say('Not graded', '未評分'),
}

export const LIMIT_WORDS: Readonly<Record<Limit, Text>> = {
  'hand-unknown': say(
    'Where a hand was not written down, the review grades which card went face up, but not the choice of the two cards.',
    '沒有記下手牌時，只能評哪一張該當明牌，無法評這兩張牌選得好不好。',
  ),
  'scores-unknown': say(
    'After rounds that are missing, the scores are unknown, so there is no chance of winning to grade by.',
    '中間缺了回合，分數不明，算不出勝率，所以無法評分。',
  ),
  'against-the-rules': say('What was not played by the rules is not graded.', '沒有照規則進行的部分不評分。'),
}

export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`

export function signedPercent(share: number): string {
  const whole = Math.round(100 * share)
  return `${whole < 0 ? '−' : '+'}${Math.abs(whole)}%`
}

/** "6.2% ± 0.4%": the margin is never less than the last digit shown. */
export const lossWithMargin = ({ loss, error }: Pick<Option, 'loss' | 'error'>): string =>
  `${percent(loss, 1)} ± ${percent(Math.max(MARGIN * error, 0.001), 1)}`

export const pointsWords = (points: number): Text => {
  const number = Number(points.toFixed(1))
  return say(plural(number, 'point'), `${number} 分`)
}

export const capitalised = (text: Text): Text => say(text.en.charAt(0).toUpperCase() + text.en.slice(1), text['zh-TW'])

/** What a seat chose or could choose, as a phrase. */
export function choiceWords(
  { kind, by }: Pick<Decision, 'kind' | 'by'>,
  { choice, cards }: Pick<Option, 'choice' | 'cards'>,
  players: readonly Player[],
): Text {
  const [first = verbatim('?'), second = first] = cards.map(cardWords)
  if (kind === 'play') return say(en`${first} up, ${second} down`, zh`明牌${first}、暗牌${second}`)
  const actor = by ? cardWords(by) : ''
  if (choice === DECLINED)
    return kind === 'bat' ? say('bat does not land', '蝙蝠不停') : say(en`${actor} does not eat`, zh`${actor}不吃`)
  if (typeof choice === 'object' && 'seat' in choice) {
    const owner = playerWords(players[choice.seat])
    const hunter = SPECIES_WORDS[kind === 'hunt' ? 'tiger' : 'vulture']
    return kind === 'bat'
      ? say(en`bat on ${owner}’s ${first}`, zh`蝙蝠放在${owner}的${first}上`)
      : say(en`${hunter} takes ${owner}’s ${first}`, zh`${hunter}吃${owner}的${first}`)
  }
  const plantKind = PLANT_KINDS.find((known) => known === choice)
  const food = plantKind ? KIND_WORDS[plantKind] : first
  return say(en`${actor} takes ${food}`, zh`${actor}吃${food}`)
}

export const playedWords = (decision: Decision, players: readonly Player[]): Text =>
  choiceWords(decision, { choice: decision.played, cards: decision.cards }, players)

const FATE_WORDS: Readonly<Record<CardFate, Text>> = {
  eats: say('eats', '吃到植物'),
  hunts: say('catches prey', '獵到食物'),
  strikes: say('takes an animal with its bait', '連動物帶植物一起叼走'),
  scavenges: say('finds prey left over', '撿到剩下的獵物'),
  scares: say('scares off a rival', '嚇跑對手的動物'),
  weakens: say('weakens a rival', '削弱對手的動物'),
  safe: say('is passed over by a threat', '躲過威脅'),
  kept: say('stays in hand for a better round', '留在手上，等更好的時機'),
  withered: say('gets a withered plant', '吃到枯萎的植物'),
  hungry: say('gets nothing', '什麼都沒吃到'),
  hunted: say('is eaten by a tiger', '被老虎吃掉'),
  struck: say('is taken by a vulture at the bait', '被禿鷹叼走'),
  scavenged: say('is eaten by a vulture', '被禿鷹吃掉'),
  scared: say('is scared off by a snake', '被蛇嚇跑'),
}

/** One sentence, said to the seat `you`. */
export function reasonWords(reason: Reason, you: number, players: readonly Player[]): Text {
  const { seat, card, paired, share, points, fortune } = reason
  const name = playerWords(players[seat])
  const whose = seat === you ? say('Your', '你的') : say(en`${name}’s`, zh`${name}的`)
  const species = SPECIES_WORDS[card.species]
  const animal = paired ? say(en`${species} pair`, zh`一對${species}`) : cardWords(card)
  const isSure = share === 1
  const often = percent(Math.min(share, 0.99))
  const when = isSure ? '' : say(` in ${often} of deals`, `在 ${often} 的牌況中`)
  const about = isSure && Number.isInteger(points) ? say('', '得') : say('about ', '平均得')
  const gain = points !== 0 ? say(en`, for ${about}${pointsWords(points)}`, zh`，${about} ${pointsWords(points)}`) : ''
  const what = FATE_WORDS[fortune]
  return say(en`${whose} ${animal} ${what}${when}${gain}.`, zh`${whose}${animal}${when}${what}${gain}。`)
}

/** A fault in plain words: the idea, what it cost and why, and then what was better and why. */
export function faultParts(decision: Decision, players: readonly Player[]): [wrong: Text, better?: Text] {
  const [best] = decision.options
  const played = playedOption(decision)
  const what = capitalised(playedWords(decision, players))
  if (!played) return [what]
  const why = (reason?: Reason) => reason && reasonWords(reason, decision.seat, players)
  const harm = played.reasons.find((reason) => isSetback(reason) === (reason.seat === decision.seat))
  const fewer = pointsWords(played.points)
  const shortfall =
    played.points < best.points &&
    say(
      en`That is about ${fewer} this round, not ${best.points}.`,
      zh`這回合大約只得 ${fewer}，本來可以得 ${best.points} 分。`,
    )
  const [from, to] = [percent(best.chance), percent(played.chance)]
  const better = choiceWords(decision, best, players)
  return [
    sentences(
      ideaWords(decision, players),
      decision.hand
        ? say(
            en`With the likely hand, ${playedWords(decision, players)} cut the chance of winning from ${from} to ${to}.`,
            zh`以推測的手牌來看，${what}，讓勝率從 ${from} 降到 ${to}。`,
          )
        : say(en`${what} cut the chance of winning from ${from} to ${to}.`, zh`${what}，讓勝率從 ${from} 降到 ${to}。`),
      why(harm) ?? shortfall,
    ),
    sentences(say(en`Better: ${better}.`, zh`更好的選擇：${better}。`), handWords(decision), why(best.reasons.at(0))),
  ]
}

export const faultWords = (decision: Decision, players: readonly Player[]): Text =>
  sentences(...faultParts(decision, players))

/** What a graded decision cost, with its uncertainty. */
export function costWords(decision: Decision): Text {
  const { grade, hand, limit } = decision
  if (hand && grade === 'best')
    return say(
      'With most hands that you may have held, no choice did better.',
      '在多數可能的手牌下，沒有更好的選擇了。',
    )
  if (hand) {
    const [mean, least, most] = [decision.loss, ...hand.losses].map((loss) => percent(loss, 1))
    return say(
      `Over the hands that you may have held, it cost ${mean} in chance of winning on average, and mostly ${least} to ${most}.`,
      `以各種可能的手牌平均，這一手少了 ${mean} 的勝率，多半在 ${least} 到 ${most} 之間。`,
    )
  }
  if (grade === 'best' && limit === 'hand-unknown')
    return say('The same two cards did no better the other way up.', '同樣兩張牌，明暗對調也不會更好。')
  if (grade === 'best') return say('No choice did better.', '沒有更好的選擇了。')
  const cost = lossWithMargin(decision)
  return sentences(
    say(`It cost ${cost} in chance of winning.`, `這一手少了 ${cost} 的勝率。`),
    isWithinError(decision) && say('That is too close to call.', '差距在誤差範圍內。'),
  )
}

export function seatWords({ accuracy, luck, inferred }: SeatReview): Text {
  const skill = accuracy === null ? say('not graded', '未評分') : percent(accuracy)
  const note = inferred ? say(' (estimated)', '（估計）') : ''
  return say(
    en`accuracy ${skill}, luck ${signedPercent(luck)}${note}`,
    zh`準確度 ${skill}，運氣 ${signedPercent(luck)}${note}`,
  )
}

export function turningWords({ round, seat, from, to }: TurningPoint, players: readonly Player[]): Text {
  const who = playerWords(players[seat])
  return say(
    en`Round ${round}: ${who}’s chance rose from ${percent(from)} to ${percent(to)}.`,
    zh`第 ${round} 回合：${who}的勝率從 ${percent(from)} 升到 ${percent(to)}。`,
  )
}

/** Why a decision was graded only in part. The first judge did not infer hands. */
export const limitWords = ({ limit, hand }: Pick<Decision, 'limit' | 'hand'>): Text | undefined =>
  hand ? INFERRED_WORDS : limit && LIMIT_WORDS[limit]

/** What the review could not do in this game. */
export const limitsOf = (decisions: readonly Decision[]): Text[] => [
  ...new Set(decisions.flatMap((decision) => limitWords(decision) ?? [])),
]
