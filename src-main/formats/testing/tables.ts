export const DEMO_TABLE = {
  id: 'demo',
  plants: ['grass 3', 'banana 2', 'nut 4 harvest'],
  plays: [
    { up: 'buffalo 7', down: 'cub' },
    { up: 'tiger 6', down: 'bat', batTarget: { seat: 0, card: 'up' } },
  ],
}
