import { animalName, isPlant, plantName, type FoodCard } from '@shared/game/cards'
import type { Step } from '@shared/game/steps'
import { defaultChoice, kindOf, legalAnswers, NONE, PASS, plantOnTable, type Box, type GameState } from '../../engine'

export const foodCardName = (box: Box, card: FoodCard): string =>
  isPlant(card) ? plantName(card) : animalName(card, box.animals)

/** The card that an answer to `plant`, `hunt` or `scavenge` goes for. */
const nameOfAnswer = ({ ask, rules, played }: GameState, reply: number): string =>
  ask === 'plant' ? rules.plantNames[reply] : rules.animalNames[played[reply]]

/** One seat's `takes` list during a round. */
export class Takes {
  private readonly unused: string[]
  /** What the seat got without an entry being used for it. */
  private readonly gotAnyway: string[] = []
  private usedEntry = false

  constructor(
    entries: readonly string[],
    private readonly box: Box,
  ) {
    this.unused = [...entries]
  }

  /** The first unused entry that is legal. */
  answer(state: GameState): number | undefined {
    const legal = legalAnswers(state).filter((reply) => reply !== PASS)
    // The entry is used up once the tiger has its prey, as when it has no choice.
    if (state.ask === 'hunt')
      return [defaultChoice(state), ...legal].find((prey) => this.unused.includes(nameOfAnswer(state, prey)))
    if (state.ask === 'warthog') {
      const onTable = this.unused.map((name) => plantOnTable(state, name)).filter((plant) => plant !== NONE)
      return onTable.map(kindOf).find((kind) => legal.includes(kind))
    }
    // Between animals of one name, the queue decides, as it does for the default.
    const replies = state.ask === 'scavenge' ? state.queue.filter((slot) => legal.includes(slot)) : legal
    const names = replies.map((reply) => nameOfAnswer(state, reply))
    const entry = this.unused.findIndex((name) => names.includes(name))
    this.usedEntry = entry >= 0
    return entry < 0 ? undefined : replies[names.indexOf(this.unused.splice(entry, 1)[0])]
  }

  /** Hears each step in which the seat gains food. */
  gain(step: Step): void {
    const names = (step.gain?.cards ?? []).map((card) => foodCardName(this.box, card))
    if (step.kind === 'eat' || step.kind === 'scavenge') {
      if (!this.usedEntry) this.gotAnyway.push(...names)
      return
    }
    // A tiger's prey may be listed or not. Where another animal is listed after it, that one is the vulture's pick.
    const animals = this.unused.filter((name) => this.box.animalNames.includes(name))
    if (animals.length > 1 && animals[0] === names[0]) this.unused.splice(this.unused.indexOf(names[0]), 1)
    else this.gotAnyway.push(names[0])
    this.gotAnyway.push(...names.slice(1))
  }

  /** The first entry that nothing explains. */
  leftOver(): string | undefined {
    const spare = [...this.gotAnyway]
    for (const name of this.unused) {
      if (!spare.includes(name)) return name
      spare.splice(spare.indexOf(name), 1)
    }
  }
}
