import { isStandIns, STAND_INS } from '@shared/game/card-set'
import { DEFAULT_OPTIONS, OPTION_NAMES, type Options } from '@shared/game/options'
import type { Moment, Scene } from '@shared/game/timeline'
import { unnamedPlayers } from '@shared/game/seats'
import type { Animal } from '@shared/game/steps'
import { say, sentences, type Text } from '@shared/text/text'
import { STANDARD, withRounds, type House, type Scenario } from './position'
import { fitToBox } from './fit-to-box'
import { runPosition } from './run'

const SHOWS_STAND_INS = say(
  'This table shows our stand-in numbers: with your cards it would make a different point.',
  '這一桌用的是暫定的數字：換成你們的牌，就看不出這個重點了。',
)
const SHOWS_OTHER_OPTIONS = say(
  'This table does not follow your rule options: with them it would make a different point.',
  '這一桌沒有套用你們的規則選項：套用之後就看不出這個重點了。',
)

const where = (animal: Animal): string => `${animal.seat}${animal.side}`

/** Who does what to whom, and by which clauses, with every printed number left out. */
export const plotOf = (moments: readonly Moment[]): string =>
  JSON.stringify(
    moments.map(({ step }) => [
      step.kind,
      step.rules,
      step.actor && where(step.actor),
      step.targets?.map(where),
      step.plants?.map(({ kind, quality }) => `${kind} ${quality}`),
      step.kind === 'winner' && [step.winners, step.byFoodCards],
    ]),
  )

/** A position with the cards and options that it is to be played with. */
export interface Fitted {
  position: Scenario
  house: House
  notice?: Text
}

/** What a position is meant to show. It makes its point wherever this comes out as it does with the stand-ins. */
export type Point = (position: Scenario, house: House) => string

const wholePlot: Point = (position, house) => plotOf(runPosition(position, house).moments)

/** From all of the store's cards and options down to none of them, each with what the reader has to be told. */
export function housesToTry(store: House, options: Options = DEFAULT_OPTIONS): Omit<Fitted, 'position'>[] {
  const house = withRounds(store, options.rounds)
  const ownCards = !isStandIns(house.cards)
  const ownOptions = OPTION_NAMES.some((name) => house.options[name] !== options[name])
  const both = sentences(SHOWS_STAND_INS, SHOWS_OTHER_OPTIONS)
  return [
    { house },
    ...(ownCards ? [{ house: { ...house, cards: STAND_INS }, notice: SHOWS_STAND_INS }] : []),
    ...(ownOptions ? [{ house: { ...house, options }, notice: SHOWS_OTHER_OPTIONS }] : []),
    ...(ownCards && ownOptions ? [{ house: { cards: STAND_INS, options }, notice: both }] : []),
  ]
}

/** Gives a prepared position as much of the store's cards and options as leaves its point standing. */
export function fitPosition(position: Scenario, house: House, point: Point = wholePlot): Fitted {
  const tries = housesToTry(house, { ...DEFAULT_OPTIONS, ...position.options }).map((tried) => ({
    ...tried,
    position: isStandIns(tried.house.cards) ? position : fitToBox(position, tried.house.cards),
  }))
  const [asWritten] = tries.splice(-1)
  if (tries.length === 0) return asWritten
  const meant = point(asWritten.position, asWritten.house)
  return tries.find((fitted) => point(fitted.position, fitted.house) === meant) ?? asWritten
}

export function sceneOf({ position, house, notice }: Fitted): Scene {
  const { opening, moments } = runPosition(position, house)
  return {
    players: unnamedPlayers(position.seats.length),
    opening,
    moments,
    options: house.options,
    standIns: isStandIns(house.cards),
    ...(notice && { notice }),
  }
}

/** Plays a prepared position into moments, with the store's cards and options wherever the same things happen. */
export const playScene = (position: Scenario, house: House = STANDARD, point?: Point): Scene =>
  sceneOf(fitPosition(position, house, point))
