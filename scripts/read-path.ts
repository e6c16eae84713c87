// Checks the newcomer's path on a reader who knows nothing else of the game.
// npx tsx scripts/read-path.ts FOLDER [SEED] writes path.md and rounds.md there, and prints how long the path takes.
// Once the reader has put answers.md beside them, the same command marks it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { wrongRounds } from './read-path/mark'
import { unseenRounds } from './read-path/rounds'
import { walkPath } from './read-path/walk'

const [folder, seed = '1'] = process.argv.slice(2)
if (!folder) throw new Error('usage: read-path.ts FOLDER [SEED]')

const { questions, key } = unseenRounds(Number(seed))
const answers = join(folder, 'answers.md')
if (existsSync(answers)) {
  if (readFileSync(join(folder, 'rounds.md'), 'utf8') !== questions) throw new Error('rounds.md is of another seed')
  const wrong = wrongRounds(key, readFileSync(answers, 'utf8'))
  for (const { engine, reader = 'no answer' } of wrong) console.log(`engine: ${engine}\nreader: ${reader}\n`)
  console.log(`${key.length - wrong.length} of ${key.length} rounds right`)
} else {
  const { transcript, pace } = walkPath()
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'path.md'), transcript)
  writeFileSync(join(folder, 'rounds.md'), questions)
  console.log(pace)
}
