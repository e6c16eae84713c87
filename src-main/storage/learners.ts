import { z } from 'zod'
import type { ClauseId } from '@shared/game/clauses'
import type { TipId } from '@shared/words/strategy'
import {
  GUEST,
  learnerSchema,
  learnerWords,
  MAX_LEARNER_NAME,
  MAX_LEARNERS,
  newLearner,
  type Learner,
} from '@shared/settings/learner'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { fold } from '@shared/text/typing'
import { guarded } from '@shared/text/edition'
import type { Kept, KeptKind } from './kept'

const progressSchema = z.looseObject({
  version: z.literal(1),
  /** The id of the learner at the screen. */
  current: z.int(),
  learners: z.array(learnerSchema),
})
type Progress = z.infer<typeof progressSchema>

export const PROGRESS: KeptKind<Progress> = {
  name: 'progress.json',
  schema: progressSchema,
  fallback: { version: 1, current: GUEST, learners: [] },
}

/** Every learner's progress, and which of them is at the screen. */
export class Learners {
  constructor(private readonly file: Kept<Progress>) {}

  /** The guest comes first. */
  get learners(): Learner[] {
    const { learners } = this.file.value
    return [learners.find(({ id }) => id === GUEST) ?? newLearner(GUEST), ...learners.filter(({ id }) => id !== GUEST)]
  }

  get current(): Learner {
    const { learners } = this
    return learners.find(({ id }) => id === this.file.value.current) ?? learners[0]
  }

  onChange(listener: () => void): void {
    this.file.onChange(listener)
  }

  /** Changes one learner, by default the one at the screen. */
  async change(change: (learner: Learner) => Learner, id = this.current.id): Promise<void> {
    const changed = this.find(id)
    await this.save({ learners: this.learners.map((learner) => (learner.id === id ? change(changed) : learner)) })
  }

  /** Notes that the coach has paused at these clauses for the learner at the screen. */
  markCoached(told: readonly (ClauseId | TipId)[]): Promise<void> {
    return this.change((learner) => ({ ...learner, coached: [...new Set([...learner.coached, ...told])] }))
  }

  async choose(id: number): Promise<void> {
    await this.save({ current: this.find(id).id })
  }

  /** Adds a learner, and puts them at the screen. */
  async add(name: string): Promise<void> {
    const { learners } = this
    if (learners.length > MAX_LEARNERS) {
      throw new Problem(
        'too-many-learners',
        say(
          `There are ${MAX_LEARNERS} learners already. Remove one first.`,
          `已經有 ${MAX_LEARNERS} 位學習者了，請先移除一位。`,
        ),
      )
    }
    const id = Math.max(...learners.map((learner) => learner.id)) + 1
    await this.save({ current: id, learners: [...learners, newLearner(id, this.checkedName(name))] })
  }

  /** Naming the guest hands their progress to a new learner. */
  async rename(id: number, name: string): Promise<void> {
    const learner = { ...this.find(id), name: this.checkedName(name, id) }
    if (id !== GUEST) return this.change(() => learner, id)
    const newId = Math.max(...this.learners.map((other) => other.id)) + 1
    await this.save({ current: newId, learners: [...this.learners.slice(1), { ...learner, id: newId }] })
  }

  /** Removing the guest gives a fresh one. */
  async remove(id: number): Promise<void> {
    const current = this.current.id === id ? GUEST : this.current.id
    await this.save({ current, learners: this.learners.filter((learner) => learner.id !== id) })
  }

  private find(id: number): Learner {
    const learner = this.learners.find((other) => other.id === id)
    if (!learner) throw new Problem('no-learner', say('That learner has been removed.', '這位學習者已經被移除了。'))
    return learner
  }

  private checkedName(typed: string, own?: number): string {
    const name = typed.replace(/\s+/g, ' ').trim()
    if (fold(name) === '' || [...name].length > MAX_LEARNER_NAME) {
      throw new Problem(
        'bad-name',
        say(`A name needs 1 to ${MAX_LEARNER_NAME} characters.`, `名字要有 1 到 ${MAX_LEARNER_NAME} 個字。`),
      )
    }
    // The guest's names are never free, since naming the guest leaves a fresh one.
    const others = this.learners.filter(({ id }) => id !== own || id === GUEST)
    if (others.some((other) => Object.values(learnerWords(other)).map(fold).includes(fold(name)))) {
      throw new Problem(
        'name-taken',
        say(`There is a learner called ${guarded(name)} already.`, `已經有一位叫「${guarded(name)}」的學習者了。`),
      )
    }
    return name
  }

  private save(change: Partial<Progress>): Promise<void> {
    return this.file.update((progress) => ({ ...progress, ...change }))
  }
}
