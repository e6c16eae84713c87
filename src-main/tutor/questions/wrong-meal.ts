import type { FoodCard, PlantCard } from '@shared/game/cards'
import type { Frame } from '@shared/game/frame'
import type { Cast } from '@shared/words/narration/cast'
import type { Step, Animal } from '@shared/game/steps'
import type { TableAnimal } from './puzzle'

/** A meal that the engine does not allow, with all that is needed to say why. */
export interface WrongMeal {
  /** What the engine did on this animal's turn. */
  step: Step & { actor: Animal }
  frame: Frame
  cast: Cast
  /** One meal that is allowed. */
  right: FoodCard[]
  /** What the learner picked. */
  plants: PlantCard[]
  animals: TableAnimal[]
}
