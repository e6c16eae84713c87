import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { seatGradesSchema, type SeatGrades } from '@shared/record/review'
import { writeInFolder } from './disk'
import { log } from './log'

/** About 40 MB. */
const MOST_FILES = 2000

/** The grades that were made for habits, a file to each seat's game. Any of them can be made again, so none is precious. */
export class SeatGradesFolder {
  constructor(private readonly folder: string) {}

  async read(key: string): Promise<SeatGrades | undefined> {
    try {
      return seatGradesSchema.parse(JSON.parse(await readFile(this.pathOf(key), 'utf8')))
    } catch {
      return undefined
    }
  }

  async write(key: string, grades: SeatGrades): Promise<void> {
    await writeInFolder(this.pathOf(key), JSON.stringify(grades)).catch((error: unknown) =>
      log('Grades not kept', error),
    )
  }

  /** Drops the oldest files of a full folder. */
  async trim(): Promise<void> {
    const paths = (await readdir(this.folder).catch(() => [])).map((name) => join(this.folder, name))
    if (paths.length <= MOST_FILES) return
    const files = await Promise.all(paths.map(async (path) => ({ path, time: (await stat(path)).mtimeMs })))
    for (const { path } of files.sort((a, b) => b.time - a.time).slice(MOST_FILES)) await rm(path, { force: true })
  }

  private pathOf(key: string): string {
    return join(this.folder, `${key}.json`)
  }
}
