import { cardWords, KIND_WORDS, SPECIES_WORDS } from '../names'
import { DIETS, isGrazer } from '../../game/cards'
import type { StepOf } from '../../game/steps'
import { en, listOf, say, sentences, zh, type Text } from '../../text/text'
import { animalWords, scored, type Narrators } from './cast'

/** Why an animal could take its second choice while its first was still there, as part of a sentence. */
export function whyItFellBack({ actor, adult, fallback, early }: StepOf<'eat'>): Text | undefined {
  const { species } = (adult ?? actor).card
  if (!fallback || !isGrazer(species)) return undefined
  const first = KIND_WORDS[DIETS[species].first]
  if (early === 'withered') return say(en`the only ${first} left is withered`, zh`${first}只剩枯萎的`)
  if (early === 'harvest') return say('a harvest card of its second choice is open to it', '第二種食物的豐收卡也能吃')
  if (early === 'adult') return say('it eats the kind that its adult ate', '牠要吃和大人同一種')
  return undefined
}

function whyThatPlant(step: StepOf<'eat'>): Text | undefined {
  const {
    actor,
    adult,
    plants: [plant],
    fallback,
    freely,
  } = step
  const { species } = (adult ?? actor).card
  const early = whyItFellBack(step)
  const gone = fallback && !early && isGrazer(species) ? KIND_WORDS[DIETS[species].first] : undefined
  return sentences(
    early && say(en`It falls back, as ${early}.`, zh`${early}，所以改吃這一種。`),
    gone && say(en`There is no ${gone} left for it.`, zh`桌上已經沒有${gone}了。`),
    plant.quality === 'harvest' && !freely && say('A harvest card has to be taken first.', '有豐收卡就要先拿。'),
    plant.quality === 'withered' && say('Withered or not, it is food.', '枯萎的也是食物。'),
    species === 'warthog' && say('A warthog takes up to two of one kind.', '疣豬同一種最多拿兩張。'),
  )
}

const withReason = (deed: Text, reason: Text | undefined | false, points: Text): Text => {
  const told = sentences(deed, reason && reason.en !== '' && reason)
  return say(en`${told} ${points}`, zh`${told}${points}`)
}

export const FEEDING_NARRATORS = {
  eat: (step, { whose }) => {
    const { actor, adult, plants, gain } = step
    const plant = cardWords(plants[0])
    const deed = adult
      ? say(
          en`${whose(actor)} follows its ${SPECIES_WORDS[adult.card.species]} and eats ${plant}.`,
          zh`${whose(actor)}跟著${SPECIES_WORDS[adult.card.species]}吃了${plant}。`,
        )
      : say(en`${whose(actor)} eats ${plant}.`, zh`${whose(actor)}吃了${plant}。`)
    return withReason(deed, whyThatPlant(step), scored(gain))
  },

  pass: ({ actor }, { whose }) =>
    actor.card.species === 'bat'
      ? say(en`${whose(actor)} chooses not to land.`, zh`${whose(actor)}選擇不停下來。`)
      : say(
          en`${whose(actor)} chooses not to eat, and stays on the table hungry.`,
          zh`${whose(actor)}選擇不吃，餓著肚子留在桌上。`,
        ),

  hungry: ({ actor, wanted, tooFew }, { whose }) => {
    if (tooFew) {
      return say(
        en`${whose(actor)} finds no two cards of one kind, and stays on the table hungry.`,
        zh`${whose(actor)}湊不到同一種的兩張，只好餓著肚子留在桌上。`,
      )
    }
    const kinds = listOf(
      wanted.map((kind) => KIND_WORDS[kind]),
      'or',
    )
    return say(
      en`${whose(actor)} finds no ${kinds}, and stays on the table hungry.`,
      zh`${whose(actor)}找不到${kinds}，只好餓著肚子留在桌上。`,
    )
  },

  'cub-unfed': ({ actor, targets: [adult], cause }, { whose }) => {
    const why = {
      hungry: say('found no food', '沒找到食物'),
      declined: say('chose not to eat', '選擇不吃'),
      scared: say('was scared off before it ate', '還沒吃就被嚇跑了'),
      eaten: say('was eaten before it ate', '還沒吃到東西就被吃掉了'),
    }[cause]
    return say(
      en`${whose(actor)} gets nothing: ${animalWords(adult)} ${why}.`,
      zh`${whose(actor)}什麼都吃不到：${animalWords(adult)}${why}。`,
    )
  },

  hunt: ({ actor, targets: [prey], gain, tied, picked }, { whose }) => {
    const why = picked
      ? say('its owner picks it from among the strongest prey left', '最強壯的獵物不只一隻，主人挑了牠')
      : tied
        ? say('of the strongest prey left, it is first in seat order', '最強壯的獵物不只一隻，牠的座位最前面')
        : say('it is the strongest prey left', '牠是桌上最強壯的獵物')
    return withReason(
      say(en`${whose(actor)} eats ${whose(prey)}: ${why}.`, zh`${whose(actor)}吃掉${whose(prey)}：${why}。`),
      actor.seat === prey.seat && say('A tiger does not spare its own side.', '老虎連自己人也吃。'),
      scored(gain),
    )
  },

  'hunt-none': ({ actor, preyHasFed }, { whose }) =>
    preyHasFed
      ? say(
          en`${whose(actor)} is too late: the prey has eaten and gone.`,
          zh`${whose(actor)}來晚了：獵物已經吃飽離開。`,
        )
      : say(
          en`${whose(actor)} goes hungry: no single buffalo or monkey is on the table.`,
          zh`${whose(actor)}只能挨餓：桌上沒有單隻的水牛或猴子。`,
        ),

  strike: ({ actor, targets: [prey], plants: [bait], gain }, { whose }) =>
    withReason(
      say(
        en`${whose(prey)} goes for ${cardWords(bait)}, and ${whose(actor)} swoops and takes both.`,
        zh`${whose(prey)}正要吃${cardWords(bait)}，${whose(actor)}俯衝下來，把兩張一起叼走。`,
      ),
      undefined,
      scored(gain),
    ),

  'strike-missed': ({ actor, targets: [eater], cause }, { whose }) => {
    const why = {
      pair: say('a pair is safe', '成對的不怕外敵'),
      cub: say('a cub is never prey', '幼幼卡不是獵物'),
      'not-prey': say('it strikes only buffalo and monkeys', '禿鷹只抓水牛和猴子'),
      'already-struck': say('this round’s one strike is over', '這回合已經突襲過一次了'),
    }[cause]
    return say(
      en`${whose(actor)} can only watch ${whose(eater)} take the bait: ${why}.`,
      zh`${whose(actor)}只能看著${whose(eater)}吃掉誘餌：${why}。`,
    )
  },

  scavenge: ({ actor, targets: [prey], gain, hadFed, lost, rules }, { whose }) => {
    const why =
      rules[0] === 'vulture.two-players'
        ? say('the last prey in the queue', '牠是隊伍裡最後一隻獵物')
        : say('which was left hungry', '牠沒吃到東西，還留在桌上')
    return withReason(
      say(en`${whose(actor)} eats ${whose(prey)}, ${why}.`, zh`${whose(actor)}吃掉${whose(prey)}：${why}。`),
      sentences(
        hadFed && say('With two players, having fed does not save it.', '兩人遊戲裡，吃飽了也逃不掉。'),
        lost && say(en`The ${cardWords(lost)} that it ate is discarded.`, zh`牠吃到的${cardWords(lost)}要棄掉。`),
      ),
      scored(gain),
    )
  },

  'scavenge-none': ({ actor, cause }, { whose }) =>
    cause === 'bait-taken'
      ? say(
          en`${whose(actor)} has missed its chance: an animal went for the bait, so there is no scavenging.`,
          zh`${whose(actor)}錯過機會了：這回合有動物碰過誘餌，不能撿便宜。`,
        )
      : say(
          en`${whose(actor)} finds no buffalo or monkey that it can take.`,
          zh`${whose(actor)}找不到可以吃的水牛或猴子。`,
        ),
} satisfies Partial<Narrators>
