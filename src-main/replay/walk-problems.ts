import { Problem } from '@shared/text/problem'
import { en, plural, say, zh, type Text } from '@shared/text/text'
import { isShortGame, type Options } from '@shared/game/options'

/** What can be wrong with the order of a record's moves. */
export const misfits = {
  gameOver: (round: number, options: Options) =>
    new Problem(
      'game-over',
      round < options.rounds
        ? say('the game is already over', '牌局已經結束')
        : isShortGame(options)
          ? say(`this short game has only ${plural(options.rounds, 'round')}`, `這場短局只有 ${options.rounds} 回合`)
          : say(`a game has at most ${options.rounds} rounds`, `一場牌局最多只有 ${options.rounds} 回合`),
    ),
  outOfPlace: () =>
    new Problem(
      'out-of-place',
      say('this move has no place at this point of the round', '回合進行到這裡不該有這個動作'),
    ),
  noSuchSeat: () =>
    new Problem('no-such-seat', say('this move is for seats that the game lacks', '這個動作的座位和牌局不符')),
  missingPlay: (who: Text) => new Problem('missing-play', say(en`${who} has not played`, zh`${who}沒有出牌`)),
  outOfTurn: (who: Text) => new Problem('out-of-turn', say(en`${who} played out of turn`, zh`${who}出牌的順序不對`)),
  missingChoice: (who: Text) =>
    new Problem(
      'missing-choice',
      say(en`a choice of ${who} is not recorded, so the default is shown`, zh`${who}的選擇沒有記錄，改用預設的選擇`),
    ),
  illegalChoice: (who: Text) =>
    new Problem(
      'illegal-choice',
      say(en`the recorded choice of ${who} is not possible here`, zh`${who}記錄的選擇在這裡行不通`),
    ),
  shortRefill: (needed: number) =>
    new Problem(
      'odd-refill',
      say(
        `too few plants were turned: the table needs every kind and at least ${needed} cards, not counting harvest cards`,
        `翻出的植物不夠：三種植物都要有，而且至少 ${needed} 張（豐收卡不算）`,
      ),
    ),
  longRefill: () =>
    new Problem(
      'odd-refill',
      say(
        'more plants were turned than the refill needed, in any order',
        '不管照什麼順序翻，翻出的植物都比規則需要的多',
      ),
    ),
  earlyEnd: () =>
    new Problem(
      'early-end',
      say('the game ended early: enough plants were left for a refill', '牌局太早結束：剩下的植物還夠補牌'),
    ),
  notOnTable: (name: string) =>
    new Problem('not-on-table', say(`"${name}" was not on the table to be eaten`, `桌上沒有「${name}」可以吃`)),
}
