export const SPECIES = ['elephant', 'buffalo', 'monkey', 'warthog', 'tiger', 'vulture', 'bat', 'snake', 'cub'] as const
export type Species = (typeof SPECIES)[number]

export const PLANT_KINDS = ['grass', 'banana', 'nut'] as const
export type PlantKind = (typeof PLANT_KINDS)[number]

export const QUALITIES = ['normal', 'withered', 'harvest'] as const
export type Quality = (typeof QUALITIES)[number]

/** Cards of each species in one colour. Every card set keeps these counts. */
export const ANIMAL_COUNTS: Readonly<Record<Species, number>> = {
  elephant: 4,
  buffalo: 6,
  monkey: 4,
  warthog: 1,
  tiger: 3,
  vulture: 1,
  bat: 1,
  snake: 1,
  cub: 1,
}

/** Cards of each quality in one kind of plant. */
export const PLANT_COUNTS: Readonly<Record<Quality, number>> = { normal: 12, withered: 3, harvest: 2 }

export const GRAZERS = ['elephant', 'buffalo', 'monkey'] as const
export type Grazer = (typeof GRAZERS)[number]

/** What is printed along the top of a card. The engine feeds by these same lists. */
export const DIETS: Readonly<Record<Grazer, { first: PlantKind; fallback: readonly PlantKind[] }>> = {
  elephant: { first: 'nut', fallback: ['banana'] },
  buffalo: { first: 'grass', fallback: ['banana'] },
  monkey: { first: 'banana', fallback: ['grass', 'nut'] },
}
export const WARTHOG_DIET: readonly PlantKind[] = ['grass', 'banana']
export const PREY_SPECIES: readonly Species[] = ['buffalo', 'monkey']

export const isGrazer = (species: Species): species is Grazer => species in DIETS

export interface AnimalFace {
  species: Species
  strength?: number
  meat?: number
}

export interface PlantFace {
  kind: PlantKind
  quality: Quality
  points: number
}

export type Face = AnimalFace | PlantFace

/** A `key` follows one card through a game, so that twins never swap places on the table. */
export interface AnimalCard extends AnimalFace {
  key: string
  owner: number
}

export interface PlantCard extends PlantFace {
  key: string
}

/** A card back. Its key names a place, never the card. */
export interface HiddenCard {
  key: string
  owner: number
  hidden: true
}

export type FoodCard = AnimalCard | PlantCard
export type Card = FoodCard | HiddenCard

export const isPlant = <T extends Face | HiddenCard>(card: T): card is Extract<T, PlantFace> => 'kind' in card
export const isHidden = (card: Face | HiddenCard): card is HiddenCard => 'hidden' in card
export const foodValue = (face: Face): number => (isPlant(face) ? face.points : (face.meat ?? 0))
export const totalValue = (food: readonly Face[]): number => food.reduce((sum, face) => sum + foodValue(face), 0)

/** The name that files and JSON use, whatever the language: `grass 3`, `nut 4 harvest`. */
export const plantName = ({ kind, quality, points }: PlantFace): string =>
  quality === 'normal' ? `${kind} ${points}` : `${kind} ${points} ${quality}`

/** `buffalo 7`, or `buffalo 7 meat 4` where another card of the set differs from it in meat alone. */
export function animalName({ species, strength, meat }: AnimalFace, set: readonly AnimalFace[]): string {
  if (strength === undefined) return species
  const ambiguous = set.some((other) => other.species === species && other.strength === strength && other.meat !== meat)
  return ambiguous ? `${species} ${strength} meat ${meat}` : `${species} ${strength}`
}
