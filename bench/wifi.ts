import { mkdtempSync, rmSync } from 'node:fs'
import { get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { POCKET_FILES } from '@shared/settings/pocket-edition'
import { startElectron } from '../e2e/support/hosts'
import { goTo, openSample } from '../e2e/support/window'
import { mean, type Figure } from './figure'
import { FIVE_SEATS, frameRates } from './table'

const PHONES = 100
const CROWDS = 10
const { page: PAGE, script, styles, icon } = POCKET_FILES

/** Each file on a connection of its own, and left compressed: a phone would unpack it with its own processor. */
const fetchFile = (url: string): Promise<void> =>
  new Promise((resolve, reject) =>
    get(url, { agent: false, headers: { 'accept-encoding': 'gzip' } }, (response) => {
      if (response.statusCode === 200) response.resume().on('end', resolve).on('error', reject)
      else reject(new Error(`${url}: ${response.statusCode}`))
    }).on('error', reject),
  )

async function load(url: string): Promise<void> {
  await fetchFile(url + PAGE)
  await Promise.all([script, styles, icon].map((name) => fetchFile(url + name)))
}

/** The table animates while one crowd of phones after another loads the edition. */
export default async function wifi(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), 'jungle-brunch-bench-'))
  const { page, close } = await startElectron({ home, switches: ['--disable-gpu'] })
  try {
    await page.locator('main').waitFor()
    await goTo(page, '/teach/phones')
    await page.getByTestId('wifi-address').selectOption('127.0.0.1')
    await page.getByTestId('wifi-switch').click()
    const url = await page.getByTestId('wifi-url').innerText()
    await goTo(page, '/')
    await openSample(page, FIVE_SEATS)

    const times: number[] = []
    let failed = 0
    async function crowds(): Promise<void> {
      while (times.length < CROWDS) {
        const began = performance.now()
        const loads = await Promise.allSettled(Array.from({ length: PHONES }, () => load(url)))
        failed += loads.filter(({ status }) => status === 'rejected').length
        times.push(performance.now() - began)
      }
    }
    const rates = await frameRates(page, (step) => {
      if (step === 0) void crowds()
      return times.length < CROWDS
    })
    return [
      {
        name: `animation while ${PHONES} phones load at once, ${CROWDS} times over`,
        value: `${mean(rates).toFixed(0)} frames a second (slowest step ${Math.min(...rates).toFixed(0)})`,
        target: '50',
        met: mean(rates) >= 50,
      },
      { name: 'the last of them has it after', value: `${Math.max(...times).toFixed(0)} ms at most` },
      { name: 'loads that failed', value: String(failed), target: '0', met: failed === 0 },
    ]
  } finally {
    await close()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}
