import { TASKS } from '../workers/tasks'
import { Pool } from '../workers/pool'

/** Runs tasks on the calling thread, for tests that are not about threads. */
export const inline = Object.assign(new Pool(1), { run: async (name, input) => TASKS[name](input) })
