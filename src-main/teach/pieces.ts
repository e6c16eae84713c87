import { animalFaces, isStandIns, plantFaces } from '@shared/game/card-set'
import type { AnimalFace, PlantFace, PlantKind, Quality, Species } from '@shared/game/cards'
import type { Scene } from '@shared/game/timeline'
import type { StepKind } from '@shared/game/steps'
import type { CardGroup, Picture, Slide } from '@shared/words/teach/talk'
import type { House } from '../tutor/position'

/** The table that is being taught. */
export interface Audience {
  house: House
  players: number
}

export type Slides = (audience: Audience) => Omit<Slide, 'scene'>[]

/** The box's cards of one species, strongest first. */
export const animalsOf = ({ cards }: House, species: Species): AnimalFace[] =>
  animalFaces(cards)
    .filter((face) => face.species === species)
    .sort((a, b) => (b.strength ?? 0) - (a.strength ?? 0))

export const bestPlant = ({ cards }: House, kind: PlantKind, quality: Quality = 'normal'): PlantFace =>
  plantFaces(cards)
    .filter((face) => face.kind === kind && face.quality === quality)
    .sort((a, b) => b.points - a.points)[0]

export const bigCards = ({ cards }: House, ...groups: CardGroup[]): Picture => ({
  kind: 'cards',
  groups,
  standIns: isStandIns(cards),
})

/** The index of a scene's first step of one of these kinds. */
export const firstOf = ({ moments }: Scene, ...kinds: StepKind[]): number =>
  moments.findIndex(({ step }) => kinds.includes(step.kind))

/** A stretch of a scene, which opens on the table as the steps before it left it. */
export function stretch(scene: Scene, from: number, to = scene.moments.length): Picture & { kind: 'table' } {
  const opening = scene.moments[from - 1]?.frame ?? scene.opening
  // A tie moves nothing, and with no sentence beside it would only be a pause.
  const moments = scene.moments.slice(from, to).filter(({ step }) => step.kind !== 'tie')
  return { kind: 'table', scene: { ...scene, opening, moments } }
}
