import { isPlant } from '../../game/cards'
import { CLAUSE_IDS, type ClauseId, type RulingId } from '../../game/clauses'
import type { OptionName, Options } from '../../game/options'
import type { Step } from '../../game/steps'
import { asidesOn, type Aside } from '.'

/** The food that was gained until the forage card was won. */
const firstFood = (steps: readonly Step[]) =>
  steps
    .slice(0, steps.findIndex(({ kind }) => kind === 'forage') + 1 || undefined)
    .flatMap(({ gain }) => gain?.cards ?? [])

function metLastCard(steps: readonly Step[]): boolean {
  const bites = steps.filter(({ kind, actor }) => kind === 'eat' && actor?.card.species === 'warthog')
  const isOnly = (bite: Step) =>
    bites.every((other) => other === bite || other.actor?.card.key !== bite.actor?.card.key)
  return bites.some(isOnly) || steps.some((step) => step.kind === 'hungry' && step.tooFew)
}

/** These options are only a part of their ruling. Each says whether that is the part that came into play. */
const CAME_UP: Partial<Record<OptionName, (steps: readonly Step[]) => boolean>> = {
  forageByMeat: (steps) => !firstFood(steps).every(isPlant),
  forageByWithered: (steps) => firstFood(steps).some((card) => isPlant(card) && card.quality === 'withered'),
  warthogLastCard: metLastCard,
  cubDiet: (steps) => steps.some(({ kind, rulings }) => kind !== 'cub-unfed' && rulings?.includes('cub-looks-afresh')),
  vultureStrikes: (steps) =>
    steps.filter((step) => step.kind === 'strike' || (step.kind === 'strike-missed' && step.cause === 'already-struck'))
      .length > 1,
  twoPlayerPlants: (steps) => steps.some((step) => step.kind === 'scavenge' && step.hadFed),
}

/** The rulings that these steps cite, as the book words them. */
export function rulingsIn(steps: readonly Step[], options: Options): Aside[] {
  // Each diet tells of a lone withered card.
  const isCited = (id: RulingId, clause: ClauseId) =>
    steps.some(
      ({ rules, rulings }) =>
        rulings?.includes(id) &&
        (id !== 'lone-withered' || rules.some((rule) => rule.replace('fallback', 'eat') === clause)),
    )
  const cited = CLAUSE_IDS.flatMap((clause) =>
    asidesOn(clause, options, (id) => id !== undefined && isCited(id, clause)),
  ).filter(({ option }) => !option || (CAME_UP[option]?.(steps) ?? true))
  const isToldAlready = (aside: Aside) =>
    cited
      .slice(0, cited.indexOf(aside))
      .some(
        ({ clause, option, text }) =>
          text === aside.text ||
          (!aside.option && clause === aside.clause && option && CAME_UP[option] && clause !== 'round.forage'),
      )
  return cited.filter((aside) => !isToldAlready(aside))
}
