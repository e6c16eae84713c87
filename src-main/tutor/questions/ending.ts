import { LAST_ROUND } from '@shared/game/moves'
import { en, plural, say, zh } from '@shared/text/text'
import { findStep, frameBefore, mistake, optionPuzzle, type Puzzle, type Setting } from './puzzle'
import { seatOptions } from './turns'

/** "Is there another round?", asked where the position stops. */
export interface GoOnQuestion {
  ask: 'go-on'
}

/** "Who wins?", in a position that runs to the end of the game. */
export interface WinnerQuestion {
  ask: 'winner'
}

export function goOnPuzzle(_: GoOnQuestion, { position, run }: Setting): Puzzle | undefined {
  const end = findStep(run, ['end'])
  const draw = findStep(run, ['draw'])
  const from = end?.at ?? draw?.at
  if (from === undefined) return undefined
  const finished = position.round ?? 1

  function whyNot() {
    if (end?.step.cause === 'decks')
      return mistake(
        'last-four-played',
        'end.decks',
        say(
          `Round ${LAST_ROUND} was the last. The four cards in your hand are never played.`,
          `第 ${LAST_ROUND} 回合就是最後一回合。手上剩的 4 張牌不會再出。`,
        ),
      )
    if (end)
      return mistake(
        'bare-table',
        'end.plants',
        say(
          'The table lacks plants and the deck has no more, so no round can start.',
          '桌上的植物不夠，牌堆也翻完了，沒辦法再開始一回合。',
        ),
      )
    return findStep(run, ['refill'])?.step.rulings?.includes('empty-deck-plays-on')
      ? mistake(
          'early-end',
          'end.plants',
          say('The plant deck is empty, but the table has enough. Play on!', '植物牌堆雖然空了，桌上的還夠。繼續玩！'),
        )
      : mistake(
          'early-end',
          'end.decks',
          say(
            `There are still cards to draw. A game lasts ${LAST_ROUND} rounds.`,
            `還有牌可以抽呢。一場遊戲有 ${LAST_ROUND} 回合。`,
          ),
        )
  }

  const puzzle = optionPuzzle({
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
  return { ...puzzle, frame: { ...puzzle.frame, round: finished } }
}

export function winnerPuzzle(_: WinnerQuestion, setting: Setting): Puzzle | undefined {
  const { run, cast } = setting
  const found = findStep(run, ['winner'])
  if (!found) return undefined
  const { winners, points, byFoodCards } = found.step
  const { seats } = frameBefore(run, found.at)
  const puzzle = optionPuzzle({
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
      const wrong = (english: string, chinese: string) => mistake('wrong-winner', 'end.winner', say(english, chinese))
      if (id !== 'shared' && seats[Number(id)].points < points)
        return wrong(
          en`Points come first, and somebody has more than ${cast.who(Number(id))}.`,
          zh`要先比分數，有人比${cast.who(Number(id))}高。`,
        )
      if (winners.length === 1 && !byFoodCards)
        return wrong('One player has more points than anybody else.', '有一位玩家的分數比別人都高。')
      return winners.length > 1
        ? wrong('Points and food cards are both level, so nobody wins alone.', '分數和張數都一樣，沒有人單獨獲勝。')
        : wrong(
            'The points are level, so the most food cards wins. Withered ones count!',
            '同分的時候，食物卡張數多的獲勝。枯萎的也算一張！',
          )
    },
  })
  return { ...puzzle, frame: { ...puzzle.frame, winners: undefined } }
}
