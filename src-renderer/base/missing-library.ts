import { shallowRef } from 'vue'
import type { ProblemData } from '@shared/text/problem'
import { onEvent } from './api'

/** Set while the library's folder is away. Word of it comes as the window starts, before any component exists. */
export const missingLibrary = shallowRef<ProblemData | null>(null)
onEvent('library.missing', (problem) => (missingLibrary.value = problem))
