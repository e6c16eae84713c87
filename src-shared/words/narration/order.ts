import { cardWords, SPECIES_WORDS } from '../names'
import type { Animal, StepOf } from '../../game/steps'
import { en, say, sentences, zh, type Text } from '../../text/text'
import type { Cast, Narrators } from './cast'

function inOrder(animals: readonly Animal[], { whose }: Cast): Text {
  const names = animals.map(whose)
  return say(names.map((name) => name.en).join(', then '), names.map((name) => name['zh-TW']).join('，再來是'))
}

function whyInThatOrder({ targets: [first, second, ...more], rules, cubAsPair }: StepOf<'tie'>): Text {
  if (rules[0] !== 'tie.pair') {
    return first.seat === second.seat && more.length === 0
      ? first.side === 'up'
        ? say('the face-up card goes first', '明牌優先')
        : say('the face-down card goes first', '暗牌優先')
      : say('seat order from the leader decides', '從起始玩家開始照座位排')
  }
  if (cubAsPair) return say('an adult with a cub lines up like a pair', '帶著幼幼卡的動物比照成對來排')
  if (more.length > 0) return say('pairs and seats decide', '照成對與座位的規則排')
  return first.partner
    ? say('a pair goes before a single animal of its own species', '成對的排在同種的單隻前面')
    : say('a pair goes after a single animal of another species', '成對的排在不同種的單隻後面')
}

export const ORDER_NARRATORS = {
  pair: ({ actor: { seat, card, partner = card, strength = 0 } }, { who }) =>
    say(
      en`${who(seat)}’s ${cardWords(card)} and ${cardWords(partner)} pair up: safe from enemies, with strength ${strength} and one meal between them.`,
      zh`${who(seat)}的${cardWords(card)}和${cardWords(partner)}成對：不怕外敵，強壯程度算 ${strength}，只能拿一張食物。`,
    ),

  'pair-safe': ({ actor, targets }, { whose, all }) =>
    say(
      en`${whose(actor)} has to leave ${all(targets)} alone: pairs are safe.`,
      zh`${whose(actor)}動不了${all(targets)}：成對的不怕外敵。`,
    ),

  bat: ({ actor, targets: [target], before }, { whose }) => {
    const victim = whose({ ...target, strength: target.card.strength })
    return say(
      en`${whose(actor)} lands on ${victim}, whose strength drops from ${before} to ${target.strength ?? 0}.`,
      zh`${whose(actor)}停到${victim}身上，強壯程度從 ${before} 變成 ${target.strength ?? 0}。`,
    )
  },

  'bat-idle': ({ actor, allTaken }, { whose }) =>
    allTaken
      ? say(
          en`${whose(actor)} has nowhere to land: every single herbivore has a bat already.`,
          zh`${whose(actor)}沒地方停：單隻的草食動物身上都有蝙蝠了。`,
        )
      : say(
          en`${whose(actor)} has nowhere to land: no herbivore stands alone.`,
          zh`${whose(actor)}沒地方停：桌上沒有單隻的草食動物。`,
        ),

  snake: ({ actor, targets }, { whose, all }) =>
    targets.length === 1
      ? say(
          en`${whose(actor)} scares off ${all(targets)}, the strongest animal that it can reach.`,
          zh`${whose(actor)}嚇跑了${all(targets)}：牠是蛇嚇得到的動物裡最強壯的。`,
        )
      : say(
          en`${whose(actor)} scares off ${all(targets)}, which tie for the strongest.`,
          zh`${whose(actor)}嚇跑了${all(targets)}：牠們並列最強壯。`,
        ),

  'snake-idle': ({ actor, stoppedByPair }, { whose }) =>
    stoppedByPair
      ? say(
          en`${whose(actor)} scares nobody: the strongest are a pair.`,
          zh`${whose(actor)}誰也沒嚇跑：最強壯的是成對的動物。`,
        )
      : say(en`${whose(actor)} finds no animal to scare.`, zh`${whose(actor)}找不到可以嚇的動物。`),

  'snake-again': ({ actor }, { whose }) =>
    say(
      en`${whose(actor)} does nothing: snakes act only once a round.`,
      zh`${whose(actor)}沒有作用：一回合只判定一次蛇。`,
    ),

  queue: ({ targets }, { whose }) => {
    if (targets.length === 0) return say('No animal is left to line up for food.', '沒有動物可以排隊覓食。')
    const warthogWaits = targets.length > 1 && targets.some(({ card }) => card.species === 'warthog')
    return sentences(
      say(
        en`The animals line up, strongest first, behind ${whose(targets[0])}.`,
        zh`動物照強壯程度排隊，第一個是${whose(targets[0])}。`,
      ),
      warthogWaits && say(en`A ${SPECIES_WORDS.warthog} always goes last.`, zh`${SPECIES_WORDS.warthog}一律排最後。`),
    )
  },

  tie: (step, cast) => {
    const { targets } = step
    const strength = targets[0].strength ?? 0
    const why = whyInThatOrder(step)
    return say(
      en`A tie at strength ${strength}, so ${why}: ${inOrder(targets, cast)}.`,
      zh`強壯程度同樣是 ${strength}，${why}：先是${inOrder(targets, cast)}。`,
    )
  },
} satisfies Partial<Narrators>
