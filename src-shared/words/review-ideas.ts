import { cardWords, SPECIES_WORDS } from './names'
import { playerWords, type Player } from '../game/seats'
import { en, say, sentences, verbatim, zh, type Text } from '../text/text'
import { isFault, type Decision, type HandQuestion, type MaybeHeld, type Theme } from '../record/review'

// The sentences that come before any figure: the idea of a costly decision, and what is known of an inferred hand.

export const THEME_WORDS: Readonly<Record<Theme, Text>> = {
  'fed-a-tiger': say('Feeding a tiger', '送上虎口'),
  'took-the-bait': say('Taking the vulture’s bait', '被禿鷹盯上'),
  'left-for-vulture': say('Left for the vulture', '留給禿鷹撿'),
  'scared-by-snake': say('Scared by a snake', '被蛇嚇跑'),
  'beaten-to-food': say('Beaten to the food', '食物被搶先'),
  'nothing-to-eat': say('Nothing good to eat', '沒有好東西可吃'),
  'idle-hunter': say('A hunter with no prey', '獵人撲空'),
  'idle-trick': say('A bat or snake in place of a meal', '蝙蝠或蛇佔了位子'),
  'pair-eats-once': say('A pair eats once', '一對只吃一份'),
  'missed-hunt': say('A missed hunt', '錯過打獵'),
  'missed-vulture': say('A missed chance for the vulture', '錯過禿鷹的機會'),
  'missed-cub': say('A missed meal for the cub', '幼幼卡少吃一餐'),
  'missed-food': say('Better food was there', '錯過更好的食物'),
  'missed-trick': say('A missed bat or snake', '錯過蝙蝠或蛇'),
  'spent-too-soon': say('A good card spent too soon', '好牌太早出'),
  'wrong-card-up': say('The wrong card face up', '明牌選錯'),
  'helped-rival': say('Helping a rival', '便宜了對手'),
  'turn-order': say('Giving up the lead', '讓出領袖卡'),
  'poorer-food': say('Taking the poorer food', '挑了較差的食物'),
  'bat-target': say('The bat on the wrong animal', '蝙蝠放錯對象'),
  'small-edges': say('Several small things', '幾個小地方'),
}

/** A share of the sampled deals, as an adverb that claims no more than it. */
const howOften = (share = 1): Text =>
  share >= 0.97 ? verbatim('') : share >= 0.65 ? say('usually ', '多半') : say('often ', '常常')

/** One plain sentence on why a fault was costly, said to its seat. */
export function ideaWords(
  { idea, seat, kind }: Pick<Decision, 'idea' | 'seat' | 'kind'>,
  players: readonly Player[],
): Text | undefined {
  if (!idea) return undefined
  const { by, paired } = idea
  const often = howOften(idea.share)
  const species = idea.card ? SPECIES_WORDS[idea.card.species] : ''
  const card = paired ? say(en`${species} pair`, zh`一對${species}`) : idea.card ? cardWords(idea.card) : ''
  const rival = playerWords(players[by?.seat ?? idea.rival ?? seat])
  const theirs = by ? cardWords(by.card) : ''
  const verb = kind === 'play' ? say('showed', '亮出了') : say('had', '有')
  const seen =
    by?.seat === seat
      ? say(en`You played your own ${theirs}`, zh`你自己出了${theirs}`)
      : say(en`${rival} ${verb} the ${theirs}`, zh`${rival}${verb}${theirs}`)
  /** What befell the card, after the card that did it if that could be seen. */
  const befell = (what: Text) =>
    by
      ? say(en`${seen}, and your ${card} ${what}.`, zh`${seen}，你的${card}${what}。`)
      : say(en`Your ${card} ${what}.`, zh`你的${card}${what}。`)
  const would = (what: Text) => say(en`Your ${card} would ${often}have ${what}.`, zh`如果出${card}，${often}${what}。`)

  switch (idea.theme) {
    case 'fed-a-tiger':
      return befell(
        say(
          en`was ${often}the strongest prey in ${by ? 'its' : 'a tiger’s'} reach`,
          zh`${often}是老虎抓得到的最強獵物`,
        ),
      )
    case 'took-the-bait':
      return befell(
        say(en`was ${often}the prey that reached for the vulture’s bait`, zh`${often}會去吃禿鷹盯著的植物而被叼走`),
      )
    case 'left-for-vulture':
      return befell(
        say(
          en`was ${often}left for ${by ? 'it' : 'a vulture'} when the feeding ended`,
          zh`${often}在進食結束後被禿鷹吃掉`,
        ),
      )
    case 'scared-by-snake':
      return befell(
        say(
          en`was ${often}the strongest animal that ${by ? 'it' : 'a snake'} could scare off`,
          zh`${often}因為最強而被蛇嚇跑`,
        ),
      )
    case 'beaten-to-food':
      return befell(say(en`${often}came to the food after the good plants had gone`, zh`${often}來不及吃到好的植物`))
    case 'nothing-to-eat':
      return say(
        en`There was ${often}nothing good on the table for your ${card}.`,
        zh`桌上${often}沒有你的${card}能吃的好植物。`,
      )
    case 'idle-hunter':
      return befell(say(en`${often}found no prey to take`, zh`${often}等不到獵物`))
    case 'idle-trick':
      return say(
        en`Your ${card} scores nothing itself, and other cards would have brought more.`,
        zh`${card}本身不會得分，出別的牌能拿更多。`,
      )
    case 'pair-eats-once':
      return say(
        en`Your ${species} pair takes only one food card between the two.`,
        zh`一對${species}兩張牌只能吃一份。`,
      )
    case 'missed-hunt':
      return would(say('caught prey', '能獵到食物'))
    case 'missed-vulture':
      return would(say('carried off some prey', '能叼走獵物'))
    case 'missed-cub':
      return would(say('had a plant of its own', '能跟著多吃一張植物'))
    case 'missed-food':
      return would(say('found food, for more points this round', '吃得到植物，這回合能拿更多分'))
    case 'missed-trick':
      return would(
        idea.card?.species === 'bat'
          ? say('weakened a rival’s animal', '能削弱對手的動物')
          : say('scared off a rival’s animal', '能嚇跑對手的動物'),
      )
    case 'spent-too-soon':
      return say(en`Your ${card} was worth keeping for a later round.`, zh`${card}值得留到之後的回合再出。`)
    case 'wrong-card-up':
      return say(
        en`These two cards were good enough, but your ${card} did better face down.`,
        zh`這兩張牌可以出，但${card}當暗牌比較好。`,
      )
    case 'helped-rival':
      return say(en`This left ${rival} more to eat than it had to.`, zh`這一手讓${rival}多拿了分數。`)
    case 'turn-order':
      return say(
        en`Another choice would ${often}have made you the next leader.`,
        zh`換個選擇，${often}能在下一回合先出牌。`,
      )
    case 'poorer-food':
      return say('Another choice of food would have brought you more points.', '挑別的食物能拿更多分。')
    case 'bat-target':
      return say(
        'On another animal, your bat would have brought you more points.',
        '蝙蝠放在別的動物上，你能拿更多分。',
      )
    case 'small-edges':
      return say(
        'No one thing went wrong, but another choice won more often.',
        '沒有哪裡特別糟，只是另一個選擇比較常贏。',
      )
  }
}

export const INFERRED_WORDS: Text = say(
  'Where a hand was not written down, it is inferred from all that its seat played, and the play is graded over the hands that fit.',
  '沒有記下的手牌，是從那位玩家整局出的牌推測的，再以各種可能的手牌來評分。',
)

/** "You played your tiger 8 next round, and very likely held it now." */
export function heldWords({ card, chance, playedIn }: MaybeHeld, round: number): Text {
  const name = cardWords(card)
  const likely =
    chance >= 0.85
      ? say('very likely held', '很可能')
      : chance >= 0.6
        ? say('probably held', '大概')
        : say('may have held', '也許')
  if (playedIn === undefined) return say(en`You ${likely} your ${name}.`, zh`你當時${likely}有${name}。`)
  const when =
    playedIn === round + 1 ? say('next round', '下一回合') : say(`in round ${playedIn}`, `第 ${playedIn} 回合`)
  return say(
    en`You played your ${name} ${when}, and ${likely} it now.`,
    zh`你在${when}出了${name}，這時${likely}已經在手上。`,
  )
}

/** What a grade assumes of an inferred hand: the card that it hangs on, or else the cards of the better play. */
export function handWords({ hand, grade, best, round }: Decision): Text | undefined {
  if (hand?.hangs && hand.doubt) {
    const { card, ifHeld } = hand.doubt
    const name = cardWords(card)
    const question = say(en`This hangs on whether you held your ${name}.`, zh`這一手好不好，要看你當時有沒有${name}。`)
    return sentences(
      question,
      isFault(ifHeld.grade)
        ? say('If so, there was probably a better play.', '如果有，大概有更好的出法。')
        : say('If not, there was probably a better play.', '如果沒有，大概有更好的出法。'),
    )
  }
  const names = typeof best === 'object' && best && 'up' in best ? [best.up, best.down] : []
  const assumed = hand?.likely.filter(({ name, chance }) => names.includes(name) && chance < 1) ?? []
  return isFault(grade) && assumed.length > 0 ? sentences(...assumed.map((card) => heldWords(card, round))) : undefined
}

export function questionWords(
  { seat, round, card }: Pick<HandQuestion, 'seat' | 'round' | 'card'>,
  players: readonly Player[],
): Text {
  const [who, name] = [playerWords(players[seat]), cardWords(card)]
  return say(en`${who}, did you hold your ${name} in round ${round}?`, zh`${who}，第 ${round} 回合你手上有${name}嗎？`)
}
