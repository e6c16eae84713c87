const WIDTH = 30
const CLEAR_LINE = '\r\x1b[K'

/** Runs a long job under a progress bar, if standard error is a terminal. */
export async function withProgressBar<T>(
  job: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process
  if (!stderr.isTTY) return job(() => undefined)
  try {
    return await job((done, total) => {
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-')
      stderr.write(`${CLEAR_LINE}[${bar}] ${Math.floor((100 * done) / total)}%`)
    })
  } finally {
    stderr.write(CLEAR_LINE)
  }
}
