import type { Option } from '@shared/api/exercise'
import { anyForageFood, forageFood } from '@shared/words/rulebook/options'
import { en, plural, say, zh } from '@shared/text/text'
import { LAST_ROUND } from '@shared/game/moves'
import { findStep, frameBefore, mistake, optionRiddle, wrong, type Riddle, type Setting } from './riddle'

/** "Who starts the game?", in a position that starts at `setup`. */
export type FirstQuestion = { ask: 'first' }

/** "What happens now?", once `after` seats have laid their cards. */
export type TurnOverQuestion = { ask: 'turn-over'; after: number }

/** "Who leads the next round?", in a position that runs to its cleanup. */
export type LeaderQuestion = { ask: 'leader' }

export const seatOptions = ({ run, cast }: Setting): Option[] =>
  run.opening.seats.map((_, seat) => ({ id: String(seat), label: cast.who(seat) }))

const BREAKFASTS = ['6:30', '8:15', '7:00', '9:30', '7:45']

export function firstRiddle(_: FirstQuestion, setting: Setting): Riddle | undefined {
  const { run, cast } = setting
  const found = findStep(run, ['leader'])
  if (!found) return undefined
  const seats = seatOptions(setting)
  const timeOf = (seat: number) => BREAKFASTS[(seat - found.step.seat + seats.length) % seats.length]
  const riddle = optionRiddle({
    run,
    from: found.at,
    prompt: say('Who takes the leader card and starts the game?', '誰拿領袖卡，第一個出牌？'),
    hint: say('The early bird leads.', '早起的鳥兒先出牌。'),
    options: seats.map(({ id, label }, seat) => ({
      id,
      label: say(en`${label}: breakfast at ${timeOf(seat)}`, zh`${label}：${timeOf(seat)} 吃早餐`),
    })),
    right: found.step.seat,
    whyNot: (id) =>
      wrong(
        'late-breakfast',
        'setup.leader',
        en`Somebody had breakfast earlier than ${cast.who(Number(id))}.`,
        zh`有人比${cast.who(Number(id))}更早吃早餐喔。`,
      ),
  })
  // Nobody holds the leader card yet.
  return { ...riddle, frame: { ...riddle.frame, leader: -1 } }
}

export function turnOverRiddle({ after }: TurnOverQuestion, { run, cast }: Setting): Riddle | undefined {
  const played = run.moments.filter(({ step }) => step.kind === 'play').at(after - 1)
  const reveal = findStep(run, ['reveal'])
  if (!played || !reveal) return undefined
  const from = run.moments.indexOf(played) + 1
  const { step } = run.moments[from]
  return optionRiddle({
    run,
    from,
    to: reveal.at + 1,
    prompt: say('What happens now?', '接下來要做什麼？'),
    hint: say('Has every player laid two cards?', '每個人都出完兩張牌了嗎？'),
    options: [
      { id: 'play', label: say('Somebody lays cards', '還有人要出牌') },
      { id: 'reveal', label: say('Turn the hidden cards over', '一起翻開暗牌') },
      { id: 'eat', label: say('The animals eat', '動物開始吃') },
    ],
    right: step.kind,
    whyNot(id) {
      if (step.kind === 'play') {
        const next = cast.who(step.actor.seat)
        return wrong(
          'early-reveal',
          'play.reveal',
          en`Wait for ${next}! Secrets stay secret until everybody has played.`,
          zh`等等${next}！大家都出完牌，才能翻開暗牌。`,
        )
      }
      return id === 'play'
        ? wrong(
            'third-card',
            'play.two-cards',
            'Everybody has laid two cards, and that is all for this round.',
            '每個人都出了兩張，這回合不能再出了。',
          )
        : wrong(
            'reveal-skipped',
            'play.reveal',
            'The hidden animals want to eat too! Turn them over first.',
            '蓋著的動物也要吃呀！先把牠們翻開。',
          )
    },
  })
}

export function leaderRiddle(_: LeaderQuestion, setting: Setting): Riddle | undefined {
  const { run, cast, house } = setting
  const found = findStep(run, ['cleanup'])
  if (!found) return undefined
  const food = forageFood(house.options)
  const riddle = optionRiddle({
    run,
    from: found.at,
    prompt: say('Who leads the next round?', '下一回合誰先出牌？'),
    hint: food
      ? say(en`Who got this round’s first ${food}?`, zh`這回合是誰最先得到${food}？`)
      : say('Who got the very first food card of this round?', '這回合的第一張食物是誰拿到的？'),
    options: seatOptions(setting),
    right: found.step.leader,
    whyNot(id) {
      const picked = cast.who(Number(id))
      const text = found.step.passedOver
        ? say(
            'No food won the forage card, so the leader card stays where it is.',
            '沒有人拿到覓食卡，領袖卡就不換人。',
          )
        : found.step.anyoneAte
          ? say(
              en`${picked} was not the first to get ${anyForageFood(house.options)}. Seats and points do not matter here.`,
              zh`${picked}不是最先得到${anyForageFood(house.options)}的人。這和座位、分數都沒關係。`,
            )
          : say('Nobody ate, so the leader card stays where it is.', '沒有人吃到食物，領袖卡就不換人。')
      return mistake('wrong-leader', 'round.forage', text)
    },
  })
  // The forage card would give the answer away.
  return { ...riddle, frame: { ...riddle.frame, forager: undefined } }
}

/** "Is there another round?", asked where the position stops. */
export type GoOnQuestion = { ask: 'go-on' }

/** "Who wins?", in a position that runs to the end of the game. */
export type WinnerQuestion = { ask: 'winner' }

export function goOnRiddle(_: GoOnQuestion, { position, run }: Setting): Riddle | undefined {
  const end = findStep(run, ['end'])
  const draw = findStep(run, ['draw'])
  const from = end?.at ?? draw?.at
  if (from === undefined) return undefined
  const finished = position.round ?? 1

  function whyNot() {
    if (end?.step.cause === 'decks')
      return wrong(
        'last-four-played',
        'end.decks',
        `Round ${LAST_ROUND} was the last. The four cards in your hand are never played.`,
        `第 ${LAST_ROUND} 回合就是最後一回合。手上剩的 4 張牌不會再出。`,
      )
    if (end)
      return wrong(
        'bare-table',
        'end.plants',
        'The table lacks plants and the deck has no more, so no round can start.',
        '桌上的植物不夠，牌堆也翻完了，沒辦法再開始一回合。',
      )
    return findStep(run, ['refill'])?.step.rulings?.includes('empty-deck-plays-on')
      ? wrong(
          'early-end',
          'end.plants',
          'The plant deck is empty, but the table has enough. Play on!',
          '植物牌堆雖然空了，桌上的還夠。繼續玩！',
        )
      : wrong(
          'early-end',
          'end.decks',
          `There are still cards to draw. A game lasts ${LAST_ROUND} rounds.`,
          `還有牌可以抽呢。一場遊戲有 ${LAST_ROUND} 回合。`,
        )
  }

  const riddle = optionRiddle({
    run,
    from,
    to: run.moments.length,
    prompt: position.lastPlants
      ? say(
          `Round ${finished} is over, and the last plants have been turned. What now?`,
          `第 ${finished} 回合打完，植物牌堆也翻完了。接下來呢？`,
        )
      : say(
          `Round ${finished} is over, and you hold four cards. What now?`,
          `第 ${finished} 回合打完，你手上還有 4 張牌。接下來呢？`,
        ),
    hint: say(
      'A new round needs enough plants of every kind, and two cards for each player to draw.',
      '要再玩一回合，植物的種類和張數要夠，每個人也要有牌可以抽。',
    ),
    options: [
      { id: 'round', label: say('Play another round', '再玩一回合') },
      { id: 'end', label: say('The game ends', '遊戲結束') },
    ],
    right: end ? 'end' : 'round',
    whyNot,
  })
  // A round number that has moved on would give the answer away.
  return { ...riddle, frame: { ...riddle.frame, round: finished } }
}

export function winnerRiddle(_: WinnerQuestion, setting: Setting): Riddle | undefined {
  const { run, cast } = setting
  const found = findStep(run, ['winner'])
  if (!found) return undefined
  const { winners, points, byFoodCards } = found.step
  const { seats } = frameBefore(run, found.at)
  const riddle = optionRiddle({
    run,
    from: found.at,
    prompt: say('The game is over. Who wins?', '遊戲結束了。誰獲勝？'),
    hint: say('Compare points first. Only a tie makes the number of cards matter.', '先比分數，同分才比張數。'),
    options: [
      ...seatOptions(setting).map(({ id, label }, seat) => ({
        id,
        label: say(
          en`${label}: ${plural(seats[seat].points, 'point')}, ${plural(seats[seat].food.length, 'card')}`,
          zh`${label}：${seats[seat].points} 分，${seats[seat].food.length} 張`,
        ),
      })),
      { id: 'shared', label: say('The win is shared', '一起獲勝') },
    ],
    right: winners.length > 1 ? 'shared' : winners[0],
    whyNot(id) {
      const notSo = (english: string, chinese: string) => wrong('wrong-winner', 'end.winner', english, chinese)
      if (id !== 'shared' && seats[Number(id)].points < points)
        return notSo(
          en`Points come first, and somebody has more than ${cast.who(Number(id))}.`,
          zh`要先比分數，有人比${cast.who(Number(id))}高。`,
        )
      if (winners.length === 1 && !byFoodCards)
        return notSo('One player has more points than anybody else.', '有一位玩家的分數比別人都高。')
      return winners.length > 1
        ? notSo('Points and food cards are both level, so nobody wins alone.', '分數和張數都一樣，沒有人單獨獲勝。')
        : notSo(
            'The points are level, so the most food cards wins. Withered ones count!',
            '同分的時候，食物卡張數多的獲勝。枯萎的也算一張！',
          )
    },
  })
  return { ...riddle, frame: { ...riddle.frame, winners: undefined } }
}
