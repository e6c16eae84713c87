import { expect, test } from 'vitest'
import { firstOf, momentsOf, sceneAt } from '@shared/picture/layout/testing/games'
import { transitionOf } from './transition'

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)
const TIMES = Array.from({ length: 51 }, (_, i) => i / 50)

function acted(kind, viewer = 'all') {
  const [before, moment] = firstOf(kind, viewer)
  const transition = transitionOf(sceneAt(before), sceneAt(moment), { step: moment.step })
  const path = (id) => TIMES.map((time) => transition(time).find((piece) => piece.id === id))
  return { step: moment.step, frame: moment.frame, path }
}

test('no piece jumps as a step begins or ends', () => {
  const moments = momentsOf(5, 2, 0)
  moments.slice(1).forEach((moment, i) => {
    const [from, to] = [sceneAt(moments[i]), sceneAt(moment)]
    const transition = transitionOf(from, to, { step: moment.step })
    for (const [scene, near] of [
      [from, transition(0.0001)],
      [to, transition(0.9999)],
    ]) {
      const byId = new Map(scene.map((piece) => [piece.id, piece]))
      const jumped = near.filter((piece) => byId.has(piece.id) && !(distance(piece, byId.get(piece.id)) < 1))
      expect(jumped.map(({ id }) => `${moment.step.kind} ${id}`)).toEqual([])
    }
  })
})

test('steps cut short leave no backlog, and end on the scene itself', () => {
  const moments = momentsOf(4, 5)
  let shown = sceneAt(moments[0])
  let previous = shown
  for (const moment of moments) {
    const scene = sceneAt(moment)
    const transition = transitionOf(shown, scene, { step: moment.step })
    shown = transition(0.05)
    const known = new Set([...previous, ...scene].map(({ id }) => id))
    expect(shown.filter(({ id }) => !known.has(id))).toEqual([])
    expect(transition(1)).toBe(scene)
    previous = scene
  }
})

test.each(['hunt', 'strike', 'scavenge'])('in a %s the hunter fetches its prey from where it stood', (kind) => {
  const { step, path } = acted(kind)
  const [hunter, prey] = [step.actor, step.targets[0]].map(({ card }) => path(card.key))
  const [stood] = prey
  expect(Math.min(...hunter.map((pose) => distance(pose, stood)))).toBeLessThan(stood.width / 2)
  expect(distance(prey[20], stood)).toBe(0)
  expect(distance(prey.at(-1), hunter.at(-1))).toBeLessThan(hunter.at(-1).width * 2)
})

test('an eater steps up to its plant, and the points fly to its owner’s score', () => {
  const { step, path } = acted('eat')
  const [eater, plant] = [step.actor.card, step.plants[0]].map(({ key }) => path(key))
  const gaps = eater.map((pose) => distance(pose, plant[0]))
  expect(Math.min(...gaps)).toBeLessThan(gaps.at(-1) / 3)
  const [points, score] = [`gain:${step.plants[0].key}`, `score:${step.gain.seat}`].map(path)
  expect(distance(points[0], plant.at(-1))).toBeLessThan(120)
  expect(distance(points.at(-1), score.at(-1))).toBeLessThan(35)
})

test('the score counts up to the new total', () => {
  const { step, frame, path } = acted('strike')
  const total = frame.seats[step.gain.seat].points
  const values = new Set(path(`score:${step.gain.seat}`).map(({ count }) => count.value))
  expect([...values]).toEqual(Array.from({ length: step.gain.points + 1 }, (_, i) => total - step.gain.points + i))
})

test('a revealed card turns over in its place', () => {
  const { frame, path } = acted('reveal', 'public')
  const card = path(frame.seats[0].down.card.key)
  expect([card[0].faceDown, card.at(-1).faceDown]).toEqual([true, false])
  expect(Math.min(...card.map(({ width }) => width))).toBeLessThan(card[0].width / 10)
  expect(Math.max(...card.map((pose) => distance(pose, card[0])))).toBe(0)
})

test.each([
  ['snake', (step) => step.targets[0]],
  ['hungry', (step) => step.actor],
  ['escort', (step) => step.actor],
  ['bat', (step) => step.actor],
])('a %s step moves its animal', (kind, animalOf) => {
  const { step, path } = acted(kind)
  const poses = path(animalOf(step).card.key)
  expect(Math.max(...poses.map((pose) => distance(pose, poses[0])))).toBeGreaterThan(5)
})
