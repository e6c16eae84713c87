import { TASKS, type TaskName } from './tasks'
import { followEdition, type CardNames } from '@shared/text/edition'

/** What each thread of the pool loads. */
export default ({ name, input, names }: { name: TaskName; input: never; names: CardNames }) => {
  followEdition(() => names)
  return TASKS[name](input)
}
