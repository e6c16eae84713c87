import { cardWords } from '@shared/words/names'
import { cardList } from '@shared/words/narration/cast'
import { samePlace, type Place } from '@shared/game/seats'
import { en, say, zh } from '@shared/text/text'
import { keysOf } from '@shared/game/steps'
import { findStep, keyOf, wrong, numberOptions, optionRiddle, type Riddle, type Setting } from './riddle'

/** "How many points is this meal?" */
export type PointsQuestion = { ask: 'points'; by: Place }

/** "How strong is this seat's pair?" */
export type PairQuestion = { ask: 'pair'; seat: number }

/** "How many cards does everybody draw?" */
export type DrawQuestion = { ask: 'draw' }

export function pointsRiddle({ by }: PointsQuestion, { run, cast }: Setting): Riddle | undefined {
  const found = findStep(run, ['eat', 'hunt'], (step) => samePlace(step.actor, by))
  if (!found) return undefined
  const { actor, gain, targets, rules } = found.step
  const strength = actor.strength ?? 0
  const food = cardList(gain.cards)
  const where = targets
    ? say('Count the meat along the bottom of the prey’s card.', '要看獵物卡片下方的肉。')
    : say('Only the number on the plant counts.', '只有植物上的數字才是分數。')
  return optionRiddle({
    run,
    from: found.at,
    about: [keyOf(actor), ...gain.cards.map(({ key }) => key)],
    prompt: say(
      en`${cast.whose(actor)} eats ${food}. How many points is that?`,
      zh`${cast.whose(actor)}吃掉${food}，可以得幾分？`,
    ),
    hint: where,
    options: numberOptions(gain.points, strength, targets?.[0].strength ?? strength + gain.points),
    right: gain.points,
    whyNot: () =>
      wrong(
        'strength-for-points',
        rules[0],
        en`Strength only decides who eats first. It scores nothing. ${where}`,
        zh`強壯程度只決定誰先吃，不是分數。${where}`,
      ),
  })
}

export function pairRiddle({ seat }: PairQuestion, { run }: Setting): Riddle | undefined {
  const found = findStep(run, ['pair'], ({ actor }) => actor.seat === seat)
  if (!found) return undefined
  const { card, partner = card, strength = 0 } = found.step.actor
  const both = [card.strength ?? 0, partner.strength ?? 0]
  const sum = both[0] + both[1]
  return optionRiddle({
    run,
    from: found.at,
    about: keysOf(found.step.actor),
    prompt: say(
      en`How strong are ${cardWords(card)} and ${cardWords(partner)} as a pair?`,
      zh`${cardWords(card)}和${cardWords(partner)}成對，強壯程度是多少？`,
    ),
    hint: say('The stronger friend waits for the weaker one.', '強壯的那隻要等比較弱的同伴。'),
    options: numberOptions(...both, sum),
    right: strength,
    whyNot: (id) =>
      Number(id) === sum
        ? wrong(
            'pair-added',
            'pair.form',
            'No adding! A pair is only as strong as its weaker card.',
            '不能相加！成對的強壯程度只看比較低的那張。',
          )
        : wrong(
            'pair-higher',
            'pair.form',
            'That is the stronger card. A pair goes by the weaker one.',
            '那是比較高的那張。成對要看比較低的。',
          ),
  })
}

export function drawRiddle(_: DrawQuestion, { run }: Setting): Riddle | undefined {
  const found = findStep(run, ['draw'])
  if (!found) return undefined
  const { count, rules } = found.step
  const opening = rules[0] === 'setup.hands'
  const players = run.opening.seats.length
  return optionRiddle({
    run,
    from: found.at,
    prompt: opening
      ? say(
          `A game for ${players} begins. How many cards does each player draw?`,
          `${players} 人的遊戲要開始了。每個人抽幾張牌？`,
        )
      : say('A new round begins. How many cards does each player draw?', '新的回合開始了。每個人抽幾張牌？'),
    hint: say('A round always starts with six cards in hand.', '每回合開始時，手上都要有 6 張牌。'),
    options: numberOptions(count, 2, 4, 6),
    right: count,
    whyNot: (id) =>
      opening
        ? wrong(
            'wrong-hand',
            'setup.hands',
            `${id} is too few. You play two cards a round, but choose them from a bigger hand.`,
            `${id} 張太少了。每回合雖然只出兩張，手牌要更多才有得挑。`,
          )
        : wrong(
            'wrong-draw',
            'round.cleanup',
            `${id} is too many. You keep your other cards, and replace only those you played.`,
            `${id} 張太多了。沒出的牌還留在手上，出幾張就補幾張。`,
          ),
  })
}
