import { cardWords } from '@shared/words/names'
import { samePlace, type Place } from '@shared/game/seats'
import { en, say, zh, type Text } from '@shared/text/text'
import { endOfSteps, findStep, keyOf, mistake, optionPuzzle, type Puzzle, type Setting } from './puzzle'

/** "Does the vulture strike?", as the animal `by` goes for bait under its eyes. */
export interface BaitQuestion {
  ask: 'bait'
  by: Place
}

const WHY_NO_STRIKE: Record<string, Text> = {
  pair: say('A pair is safe, even from the vulture.', '成對的動物連禿鷹也不怕。'),
  cub: say('A cub is never prey, so the vulture lets it be.', '幼幼卡不是獵物，禿鷹不會抓牠。'),
  'not-prey': say('The vulture carries off only a buffalo or a monkey.', '禿鷹只叼得走水牛或猴子。'),
  'already-struck': say('There is one strike a round, and it has been made.', '一回合只有一次突襲，已經用掉了。'),
}

export function baitPuzzle({ by }: BaitQuestion, { run, cast }: Setting): Puzzle | undefined {
  const found = findStep(run, ['strike', 'strike-missed'], ({ targets }) => samePlace(targets[0], by))
  if (!found) return undefined
  const { step, at } = found
  const [eater] = step.targets
  // The meal comes before the step in which the vulture watches it.
  let from = at
  while (!run.moments[from].step.gain) from--
  const [bait] = run.moments[from].step.plants ?? []
  return optionPuzzle({
    run,
    from,
    to: endOfSteps(run, at, ['forage']),
    about: [keyOf(eater), bait.key],
    prompt: say(
      en`${cast.whose(eater)} reaches for the ${cardWords(bait)}. What happens?`,
      zh`${cast.whose(eater)}正要拿${cardWords(bait)}。會發生什麼事？`,
    ),
    hint: say(
      'The vulture strikes once a round, at a single buffalo or monkey.',
      '禿鷹一回合突襲一次，只抓單隻的水牛或猴子。',
    ),
    options: [
      { id: 'strike-missed', label: say('It eats in peace', '安心吃掉') },
      { id: 'strike', label: say('The vulture strikes', '禿鷹突襲') },
    ],
    right: step.kind,
    whyNot: () =>
      step.kind === 'strike'
        ? mistake(
            'vulture-forgotten',
            'vulture.strike',
            say(
              'Look up! That card is the vulture’s bait, and this animal is prey.',
              '小心頭上！這張牌是禿鷹的誘餌，而牠正是獵物。',
            ),
            [keyOf(step.actor)],
          )
        : mistake('strike-imagined', step.rules[0], WHY_NO_STRIKE[step.cause], [keyOf(eater)]),
  })
}
