import { en, listOf, plural, say, sentences, zh } from '../../text/text'
import { animalWords, cardList, type Narrators } from './cast'

export const ROUND_NARRATORS = {
  setup: ({ players }) =>
    say(
      `${players} players each shuffle a deck of animals. Whoever gathers the most food points wins.`,
      `${players} 位玩家各自洗好一疊動物卡。最後食物分數最高的人獲勝。`,
    ),

  leader: ({ seat }, { who }) =>
    say(en`${who(seat)} takes the leader card and will play first.`, zh`${who(seat)}拿到領袖卡，等一下先出牌。`),

  refill: ({ plants, needed, onTable, complete }) => {
    if (!complete) {
      return say(
        `The plant deck cannot stock the table with every kind and ${needed} cards.`,
        `植物牌堆不夠了，補不到三種都有、至少 ${needed} 張。`,
      )
    }
    if (plants.length === 0) {
      return say(
        `No plants are turned: ${onTable} are still on the table.`,
        `桌上還有 ${onTable} 張植物，這回合沒有翻新的。`,
      )
    }
    return say(
      `${plural(plants.length, 'plant is', 'plants are')} turned. The table needs every kind and at least ${needed} cards, and now has ${onTable} that count.`,
      `翻出 ${plants.length} 張植物。桌上要三種都有、至少 ${needed} 張，現在算起來有 ${onTable} 張。`,
    )
  },

  'harvest-aside': ({ plants }) =>
    say(
      en`The ${cardList(plants)} ${plants.length === 1 ? 'is' : 'are'} set aside as extra, and not counted.`,
      zh`${cardList(plants)}另外放在旁邊，不算在張數裡。`,
    ),

  draw: ({ count, lastRound }) =>
    sentences(
      say(`Everybody draws ${count} cards.`, `每人抽 ${count} 張牌。`),
      lastRound && say('This is the last round.', '這是最後一回合。'),
    ),

  play: ({ actor }, { who }) =>
    say(
      en`${who(actor.seat)} plays ${animalWords(actor)} face up, and one card face down.`,
      zh`${who(actor.seat)}亮出${animalWords(actor)}，另外蓋一張牌。`,
    ),

  reveal: ({ targets }, { all }) =>
    targets.length === 0
      ? say('All the cards are on the table.', '所有的牌都在桌上了。')
      : say(en`The hidden cards are turned over: ${all(targets)}.`, zh`一起翻開暗牌：${all(targets)}。`),

  escort: ({ actor, targets: [adult] }, { whose }) =>
    say(
      en`${whose(actor)} has come along with ${animalWords(adult)}.`,
      zh`${whose(actor)}跟著${animalWords(adult)}一起來。`,
    ),

  forage: ({ seat, passedOver }, { who }) =>
    passedOver
      ? say(
          en`${who(seat)} is the first to get food that wins the forage card, and takes it.`,
          zh`${who(seat)}最先得到能拿覓食卡的食物，拿走覓食卡。`,
        )
      : say(
          en`${who(seat)} is the first to get food this round, and takes the forage card.`,
          zh`${who(seat)}這回合最先得到食物，拿走覓食卡。`,
        ),

  cleanup: ({ leader, anyoneAte, last, passedOver }, { who }) =>
    sentences(
      say('The animals are discarded, and uneaten plants stay.', '動物都棄掉，沒被吃的植物留在桌上。'),
      !last &&
        (passedOver
          ? say(
              en`No food won the forage card, so ${who(leader)} leads again.`,
              zh`沒有人拿到覓食卡，還是${who(leader)}先出牌。`,
            )
          : anyoneAte
            ? say(en`${who(leader)} leads the next round.`, zh`下一回合由${who(leader)}先出牌。`)
            : say(en`Nobody ate, so ${who(leader)} leads again.`, zh`沒有人吃到食物，還是${who(leader)}先出牌。`)),
    ),

  end: ({ cause }) =>
    ({
      decks: say(
        'The last round is over, and so is the game. The cards in hand stay unplayed.',
        '最後一回合打完，遊戲結束。剩下的手牌不再出。',
      ),
      plants: say('With too few plants for another round, the game ends here.', '植物不夠再玩一回合，遊戲到此結束。'),
      remembered: say('These are the final scores, as the players remember them.', '這是玩家記得的最後分數。'),
    })[cause],

  winner: ({ winners, points, byFoodCards }, { who }) => {
    const names = listOf(winners.map(who))
    return sentences(
      byFoodCards && say('The top scores are level, so food cards decide.', '最高分平手，改比食物卡的張數。'),
      winners.length === 1
        ? say(en`${names} wins with ${plural(points, 'point')}!`, zh`${names}以 ${points} 分獲勝！`)
        : say(
            en`${names} share the win with ${plural(points, 'point')} each!`,
            zh`${names}同為 ${points} 分，一起獲勝！`,
          ),
    )
  },
} satisfies Partial<Narrators>
