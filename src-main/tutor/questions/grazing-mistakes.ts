import { KIND_WORDS, SPECIES_WORDS } from '@shared/words/names'
import { DIETS, isGrazer, isPlant, type Grazer } from '@shared/game/cards'
import type { Mistake } from '@shared/api/exercise'
import { dietRefusal, harvestRefused, WARTHOG_KIND, WARTHOG_MIXES, warthogNeverEats } from '@shared/words/narration/refusals'
import { en, listOf, say, zh } from '@shared/text/text'
import { mistake, mistakeOf } from './puzzle'
import type { WrongMeal } from './wrong-meal'

function harvestMissed({ right }: WrongMeal): Mistake | undefined {
  const harvest = right.filter(isPlant).find(({ quality }) => quality === 'harvest')
  return harvest && mistakeOf(harvestRefused(harvest))
}

function warthogMistake(meal: WrongMeal): Mistake {
  const { plants, right } = meal
  const wrong = (id: string, english: string, chinese: string) => mistake(id, 'warthog.eat', say(english, chinese))
  const [offMenu] = plants.flatMap(({ kind }) => warthogNeverEats(kind) ?? [])
  if (offMenu) return mistakeOf(offMenu)
  if (plants.some(({ kind }) => kind !== plants[0].kind)) return mistakeOf(WARTHOG_MIXES)
  if (plants.length > 2)
    return wrong('warthog-greedy', 'Even a warthog stops at two cards.', '疣豬再貪吃，最多也只拿兩張。')
  if (plants.length < right.length) {
    return right.length === 2
      ? wrong(
          'warthog-shy',
          'There are two cards of one kind for it, so it takes two.',
          '桌上有同一種的兩張可以吃，疣豬就要拿兩張。',
        )
      : wrong('warthog-shy', 'There is a card for it, so it takes that one.', '桌上還有一張可以吃，疣豬就要拿那一張。')
  }
  return harvestMissed(meal) ?? mistakeOf(WARTHOG_KIND)
}

function dietMistake(meal: WrongMeal, species: Grazer): Mistake {
  const {
    frame,
    step,
    plants: [plant],
  } = meal
  const animal = SPECIES_WORDS[species]
  const { first, fallback } = DIETS[species]
  const favourite = KIND_WORDS[first]
  const row = frame.plants.filter((other) => other.kind === first)
  const second = listOf(
    fallback.map((kind) => KIND_WORDS[kind]),
    'or',
  )

  const offMenu = plant && dietRefusal(species, plant, frame.plants)
  if (offMenu) return mistakeOf(offMenu)
  const missed = harvestMissed(meal)
  if (missed) return missed
  const withered = meal.right.filter(isPlant).some(({ quality }) => quality === 'withered')
  if (withered && row.length > 0)
    return mistake(
      'withered-skipped',
      `${species}.eat`,
      say('Withered or not, it is food, and an animal that can eat has to eat.', '枯萎的也是食物，有得吃就一定要吃。'),
    )
  if (step.actor.card.species === 'cub')
    return mistake(
      'cub-forgotten',
      'cub.eat',
      say('Its adult has eaten, so the cub gets a plant too.', '大人吃到了，幼幼卡也可以拿一張植物。'),
    )
  return row.length === 0
    ? mistake(
        'no-fallback',
        `${species}.fallback`,
        say(
          en`Its favourite is all gone, so the ${animal} takes one ${second} card instead.`,
          zh`${favourite}沒了，${animal}會改吃${second}。`,
        ),
      )
    : mistake(
        'meal-skipped',
        'feed.leave',
        say('There is food for it, and an animal that can eat has to eat.', '桌上有牠的食物。有得吃就一定要吃。'),
      )
}

/** Why a herbivore or a cub cannot have that meal. */
export function grazingMistake(meal: WrongMeal): Mistake {
  const { step, plants } = meal
  if (step.kind === 'cub-unfed') {
    return step.cause === 'hungry'
      ? mistake(
          'cub-alone-eats',
          'cub.eat',
          say('Its adult found nothing, so the cub finds nothing either.', '大人沒找到食物，幼幼卡也沒得吃。'),
        )
      : mistake(
          'cub-alone-eats',
          'cub.orphan',
          say('Its adult is gone, and a cub cannot find food alone.', '大人不在了，幼幼卡自己不會找食物。'),
        )
  }
  const { species } = (('adult' in step && step.adult) || step.actor).card
  if (!isGrazer(species)) return warthogMistake(meal)
  if (plants.length > 1)
    return mistake(
      'pair-eats-twice',
      'pair.form',
      say('Two animals, but one meal: a pair shares a single card.', '雖然有兩隻，成對的動物合起來只拿一張。'),
    )
  return dietMistake(meal, species)
}
