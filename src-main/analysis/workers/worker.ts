import { parentPort } from 'node:worker_threads'
import { TASKS, type TaskName } from './tasks'

// A task that throws ends the thread, and the pool passes its error on.
parentPort?.on('message', ({ name, input }: { name: TaskName; input: never }) => {
  parentPort?.postMessage(TASKS[name](input))
})
