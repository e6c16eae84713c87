import { TASKS, type TaskName } from './tasks'

/** What each thread of the pool loads. */
export default ({ name, input }: { name: TaskName; input: never }) => TASKS[name](input)
