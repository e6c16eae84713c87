import type { z } from 'zod'
import type { ProblemData } from '../text/problem'
import { draftRoutes, windowRoutes, type WindowEvents } from './window'
import { boardRoutes } from './board'
import { entryRoutes } from './entry'
import { refereeRoutes } from './referee'
import { gameRoutes, type GameEvents } from './games'
import { habitsRoutes, type HabitsEvents } from './habits'
import { libraryRoutes } from './library'
import { learnRoutes, type LearnEvents } from './learn'
import { wifiRoutes } from './phones'
import { pocketRoutes } from './pocket'
import { practiceRoutes } from './practice'
import { puzzleRoutes } from './puzzles'
import { questionRoutes } from './questions'
import { reviewRoutes, type ReviewEvents } from './review'
import { rulesRoutes } from './rules'
import { kioskRoutes, type KioskEvents } from './kiosk'
import { shareRoutes } from './share'
import { studyRoutes } from './study'
import { storeRoutes } from './store'
import { selfTeachRoutes } from './self-teach'
import { teachRoutes, type TeachEvents } from './teach'

export const ROUTES = {
  ...windowRoutes,
  ...kioskRoutes,
  ...storeRoutes,
  ...pocketRoutes,
  ...wifiRoutes,
  ...teachRoutes,
  ...selfTeachRoutes,
  ...gameRoutes,
  ...studyRoutes,
  ...boardRoutes,
  ...questionRoutes,
  ...reviewRoutes,
  ...libraryRoutes,
  ...habitsRoutes,
  ...shareRoutes,
  ...learnRoutes,
  ...practiceRoutes,
  ...puzzleRoutes,
  ...refereeRoutes,
  ...entryRoutes,
  ...rulesRoutes,
  ...draftRoutes,
}

export type Events = WindowEvents & KioskEvents & TeachEvents & GameEvents & ReviewEvents & HabitsEvents & LearnEvents

export type Method = keyof typeof ROUTES
export type ParamsOf<M extends Method> = z.input<(typeof ROUTES)[M]['params']>
export type CheckedParamsOf<M extends Method> = z.output<(typeof ROUTES)[M]['params']>
export type ResultOf<M extends Method> = Required<(typeof ROUTES)[M]>['result']

export type EventName = keyof Events
export type PushedEvent = { [Name in EventName]: { name: Name; payload: Events[Name] } }[EventName]

export type Reply = { result: unknown } | { problem: ProblemData }

/** What a host gives the renderer. Requests and replies are JSON text, so that all hosts behave alike. */
export interface Bridge {
  call(id: number, request: string): Promise<string>
  cancel(id: number): void
  /** Resolves once events can no longer be missed. */
  listen(listener: (event: string) => void): Promise<void>
  /** Only on the desktop. */
  zoom?(factor: number): void
}
