/** What the first screen can do without waits for this. A window that is out of sight paints nothing, hence the timer. */
export const firstPaint = new Promise<void>((resolve) => {
  new PerformanceObserver((list) => list.getEntriesByName('first-contentful-paint').length > 0 && resolve()).observe({
    type: 'paint',
    buffered: true,
  })
  setTimeout(resolve, 1500)
})
