import { box, disc, line, oval, type PathMark } from './drawing'

// What Fluent Emoji lacks, drawn in its flat manner on the same 32 by 32 grid.

const EYE = { fill: '#212121' }

export const vulture: PathMark[] = [
  line('M16 24v5.3h-2.6M20.5 24v5.3h-2.6', '#f9c23c', 1.4),
  { path: 'M11 14c1-5 5-8 9.5-7.5C26 7.2 28.5 13 28.5 19l1.5 8-6-2c-7 2.5-14-2-13-11Z', fill: '#433b4b' },
  {
    path: 'M16.5 13c1-4 7-4.5 9 0 1.3 3 1.6 7 2 11l-3.2-2-.8 1.8-2.3-2.6-1.2 1C17 19.5 15.8 16 16.5 13Z',
    fill: '#6b5f76',
  },
  line('M14 13.5c-3.5 2-5.5 0-4.2-3S11.5 5.5 9 5.5', '#f4a0a0', 3),
  {
    path: 'M12.5 10.5a2 2 0 0 1 3.4-1 2.1 2.1 0 0 1 2 3.2 2.2 2.2 0 0 1-1.2 3.6 2.2 2.2 0 0 1-3.8 1.2 2 2 0 0 1-2.7-2.3c2.3-.4 3.2-2.4 2.3-4.7Z',
    fill: '#ffffff',
    stroke: '#d3d3d3',
    strokeWidth: 0.4,
  },
  oval(8.5, 5.5, 3.8, 3.3, { fill: '#f4a0a0' }),
  { path: 'M5.6 4.4C2.5 4.2 1 6.5 2 10c.6-1.5 2-2.2 4.4-2.2Z', fill: '#f9c23c' },
  oval(8, 5.2, 0.7, 0.9, EYE),
  line('M6.8 3.9l2.5-.5', '#8c4a4a', 0.6),
]

export const warthog: PathMark[] = [
  line('M27.5 16c2-1.5 2.3-4 2-6.5', '#8a6a55', 1),
  oval(29.4, 8.5, 1, 1.8, { fill: '#4a3228' }),
  box(14.5, 22, 2.4, 8, 0.8, { fill: '#6d5040' }),
  box(21.5, 22, 2.4, 8, 0.8, { fill: '#6d5040' }),
  { path: 'M9 12l.5-5 2.5 2 1.5-3.5 2 3 2.3-2.5 1 3.3 2.7-1.6.3 2.8 2.7-.5-.5 4Z', fill: '#4a3228' },
  { path: 'M10 11.5c5-1.5 10-1 14 .8 3.5 1.5 5 5 4 9l-.6 8.7h-2.6l-.8-5H14l-.5 5h-2.7L10 22Z', fill: '#a07e66' },
  { path: 'M10.8 28.5h2.8V30h-2.8ZM24.7 28.5h2.8V30h-2.8Z', fill: '#4a3228' },
  { path: 'M9.5 11.5c3.5-1 6.3 2 6 6-.3 4-3.5 6.3-8 6.5H3v-5.5c3-1.5 3.5-6 6.5-7Z', fill: '#8a6a55' },
  { path: 'M11.5 13c0-3 2-4.8 4.8-4.8.4 3-1.3 5.3-4.8 4.8Z', fill: '#e39d89', stroke: '#8a6a55', strokeWidth: 0.9 },
  oval(3, 21.2, 1.6, 2.9, { fill: '#e39d89' }),
  oval(2.8, 21.2, 0.45, 1.1, { fill: '#6d5040' }),
  { path: 'M8.8 22.8C5 23 3 19 4.3 14.5c.8 3.5 2 5.5 4.7 6Z', fill: '#ffffff' },
  disc(12, 19, 1, { fill: '#6d5040' }),
  oval(9.3, 16, 0.7, 1, EYE),
]

/** A cub follows any grazer, so it is no species in particular. */
export const cub: PathMark[] = [
  oval(16, 24.5, 7, 5.5, { fill: '#d99a5b' }),
  oval(9.5, 28, 3, 2.2, { fill: '#f3c088' }),
  oval(22.5, 28, 3, 2.2, { fill: '#f3c088' }),
  { path: 'M10 24.5h12c0 3.5-2.5 5.5-6 5.5s-6-2-6-5.5Z', fill: '#ffffff' },
  ...[6.5, 25.5].flatMap((x) => [disc(x, 8.5, 4, { fill: '#d99a5b' }), disc(x, 8.5, 2.2, { fill: '#f4a0a0' })]),
  oval(16, 13.5, 10, 8.7, { fill: '#f3c088' }),
  line('M16 6c-2-2 0-4.5 1.8-3.3', '#8a5a2b', 1),
  ...[11.8, 20.2].flatMap((x) => [oval(x, 12.5, 1.4, 1.7, EYE), disc(x - 0.4, 11.9, 0.5, { fill: '#ffffff' })]),
  ...[9.2, 22.8].map((x) => oval(x, 16, 1.7, 1.2, { fill: '#f4a0a0' })),
  oval(16, 14.8, 1.2, 0.8, { fill: '#8a5a2b' }),
  oval(16, 18.3, 3.6, 2.2, { fill: '#26b5f0' }),
  disc(16, 20.3, 2, { stroke: '#ffffff', strokeWidth: 0.9 }),
  disc(16, 18.2, 1.1, { fill: '#ffffff' }),
]

export const grass: PathMark[] = [
  { path: 'M10 30C10 20 9 12 6.5 5c6 5 9 15 9.5 25ZM17 30c0-10 3-19 9-25-2.5 8-3.5 16-3 25Z', fill: '#44911b' },
  { path: 'M13 30c-1-10 0-20 3.5-28 2.5 9 3.5 18 2.5 28Z', fill: '#65b82a' },
  {
    path: 'M8 30C7.5 24 5.5 19 2 15c6.5 2 11 8 12.5 15ZM17.5 30C19 23 23 17.5 30 15c-3.5 4.5-5.5 9-6 15Z',
    fill: '#86d72f',
  },
]

/** The emoji is half peeled and pale, which is lost on a yellow card. */
export const banana: PathMark[] = [
  {
    path: 'M24 6c5 6 5 17-3 22-3 2-7 2.5-10 1.5C19 25 23 17 22 7Z',
    fill: '#f0a81c',
    stroke: '#b9770e',
    strokeWidth: 0.6,
  },
  {
    path: 'M24 6c2 8-1 16-10 18.5-4.5 1.2-9 0-11.5-2.5l.5-1.8C12 20 19 15.5 21.5 6Z',
    fill: '#ffd83d',
    stroke: '#b9770e',
    strokeWidth: 0.6,
  },
  line('M6.5 22c7 .5 13-3.5 15.5-10', '#f0a81c', 0.8),
  { path: 'M21.2 6.8 21 2.5l3-.5.6 4.8Z', fill: '#6d4534' },
  disc(2.9, 21.1, 1.1, { fill: '#6d4534' }),
]
