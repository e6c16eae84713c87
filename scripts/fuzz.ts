// Feeds every reader damaged files: npm run fuzz -- [CASES] [FIRST_SEED]
import { fuzzOnce, READERS } from '../src-main/formats/testing/fuzz'

const [cases = 20_000, firstSeed = 0] = process.argv.slice(2).map(Number)

async function fuzz(): Promise<void> {
  if (!(cases > 0) || !Number.isInteger(firstSeed)) throw new Error('usage: npm run fuzz -- [CASES] [FIRST_SEED]')
  for (const name of Object.keys(READERS) as (keyof typeof READERS)[]) {
    const tally = { read: 0, refused: 0, failed: 0 }
    let slowest = 0
    for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
      const started = performance.now()
      try {
        tally[(await fuzzOnce(name, seed)) ? 'read' : 'refused']++
      } catch (error) {
        console.error(tally.failed++ === 0 ? error : String(error))
        process.exitCode = 1
      }
      slowest = Math.max(slowest, performance.now() - started)
    }
    const { read, refused, failed } = tally
    console.log(
      `${name}: ${read} read, ${refused} refused, ${failed} failed; the slowest took ${slowest.toFixed(0)} ms`,
    )
  }
}

void fuzz()
