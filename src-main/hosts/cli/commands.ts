import type { Command } from 'commander'
import { addCheck } from './check'
import { addExport } from './export'
import { addOpen } from './open'
import { addResolve } from './resolve'
import { addReview } from './review'
import { addSimulate } from './simulate'
import type { Terminal } from './terminal'

/** A command is one file with a function like these. Help lists them in this order. */
export const COMMANDS: readonly ((program: Command, terminal: Terminal) => void)[] = [
  addOpen,
  addResolve,
  addCheck,
  addExport,
  addReview,
  addSimulate,
]
