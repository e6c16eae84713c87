import { SPECIES_WORDS } from '@shared/words/names'
import type { Mistake } from '@shared/api/exercise'
import { notPrey } from '@shared/words/narration/refusals'
import { en, say, zh } from '@shared/text/text'
import { animalsOn, keyOf, mistake, mistakeOf, type TableAnimal } from './puzzle'
import type { WrongMeal } from './wrong-meal'

const hasFed = ({ cast }: WrongMeal, animal: TableAnimal): Mistake =>
  mistake(
    'hunts-fed',
    'feed.leave',
    say(
      en`Too late! ${cast.whose(animal)} has eaten and gone home.`,
      zh`來不及了！${cast.whose(animal)}已經吃飽離開。`,
    ),
  )

export function huntingMistake(meal: WrongMeal): Mistake {
  const {
    step,
    frame,
    cast,
    animals: [picked],
  } = meal
  const refusal = picked && notPrey(picked, picked.fate, 'tiger.hunt')
  if (refusal) return mistakeOf(refusal)
  const victim = animalsOn(frame).find((animal) => keyOf(animal) === meal.right[0]?.key)
  if (!victim) return hasFed(meal, picked)
  if (picked?.fate === 'fed') return hasFed(meal, picked)

  const prey = cast.whose(victim)
  if (picked && picked.strength === victim.strength)
    return mistake(
      'tie-ignored',
      'tie.seat',
      say(
        en`They are equally strong, so seat order decides: the tiger takes ${prey}.`,
        zh`兩隻一樣強壯，要照座位順序：老虎吃的是${prey}。`,
      ),
    )
  if (victim.seat === step.actor.seat)
    return mistake(
      'own-prey-spared',
      'tiger.hunt',
      say(
        en`A tiger has no friends! It takes the strongest prey, even its owner’s ${SPECIES_WORDS[victim.card.species]}.`,
        zh`老虎可不認自己人！牠吃最強壯的獵物，就算是主人的${SPECIES_WORDS[victim.card.species]}也一樣。`,
      ),
    )
  if (victim.beside?.species === 'cub')
    return mistake(
      'cub-protects',
      'cub.orphan',
      say(en`A cub does not make a pair, so it cannot protect ${prey}.`, zh`帶著幼幼卡不算成對，保護不了${prey}。`),
    )
  if (victim.fate === 'hungry')
    return mistake(
      'hungry-spared',
      'feed.leave',
      say(
        en`${prey} found no food, so it is still on the table, and in danger.`,
        zh`${prey}沒吃到東西，還留在桌上，老虎抓得到。`,
      ),
    )
  return picked
    ? mistake(
        'weaker-prey',
        'tiger.hunt',
        say(
          en`A tiger cannot choose. There is stronger prey than ${cast.whose(picked)}.`,
          zh`老虎不能挑。還有比${cast.whose(picked)}更強壯的獵物。`,
        ),
      )
    : mistake(
        'meal-skipped',
        'tiger.hunt',
        say('There is prey on the table, so the tiger has to hunt.', '桌上還有獵物，老虎一定要吃。'),
      )
}

export function vultureMistake(meal: WrongMeal): Mistake {
  const {
    step,
    cast,
    animals: [picked],
  } = meal
  const [clause] = step.rules
  if (step.kind === 'strike') {
    const prey = cast.whose(step.targets[0])
    return mistake(
      'strike-halved',
      clause,
      say(
        en`The vulture takes two cards: ${prey}, and the bait that it reaches for.`,
        zh`禿鷹一次叼走兩張：${prey}，還有牠正要拿的誘餌。`,
      ),
    )
  }
  if (step.kind === 'scavenge-none' && step.cause === 'bait-taken')
    return mistake(
      'scavenges-after-bait',
      clause,
      say(
        'An animal went for the bait this round, so there is no scavenging.',
        '這回合有動物碰過誘餌，禿鷹就不能撿便宜了。',
      ),
    )
  const refusal = picked && notPrey(picked, picked.fate, clause)
  if (refusal) return mistakeOf(refusal)
  if (clause === 'vulture.two-players') {
    return picked
      ? mistake(
          'not-last-prey',
          clause,
          say(
            'With two players, it takes the prey that stands last in the queue.',
            '兩人遊戲時，禿鷹吃的是隊伍裡最後一隻獵物。',
          ),
        )
      : mistake(
          'fed-spared',
          clause,
          say(
            'With two players, even prey that has eaten is not safe from the vulture.',
            '兩人遊戲時，獵物就算吃飽了也逃不過禿鷹。',
          ),
        )
  }
  return picked
    ? { ...hasFed(meal, picked), clause }
    : mistake(
        'meal-skipped',
        clause,
        say(
          'Some prey was left hungry, and the vulture has to take one.',
          '還有餓著的獵物留在桌上，禿鷹一定要吃一隻。',
        ),
      )
}
