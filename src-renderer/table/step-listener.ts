import type { InjectionKey } from 'vue'
import type { Step } from '@shared/game/steps'

/** Hears of each step that a table acts out, but not of a jump or a step back. */
export const STEP_LISTENER: InjectionKey<(step: Step) => void> = Symbol('step listener')
