import type { Problem } from '@shared/text/problem'
import { Learners, PROGRESS } from './learners'
import { openKept } from './stored-json'

/** The learners, in the app's own folder. */
export class ProgressFile extends Learners {
  static async open(home: string, report: (problem: Problem) => void): Promise<ProgressFile> {
    return new ProgressFile(await openKept(home, PROGRESS, report))
  }
}
