import { z } from 'zod'
import { ROUTES, type Method, type Reply } from '@shared/api'
import { asProblem, Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import type { Call } from './table-services'

const requestSchema = z.object({ method: z.enum(Object.keys(ROUTES) as Method[]), params: z.unknown() })

function checkRequest(text: string): { method: Method; params: unknown } {
  try {
    const { method, params } = requestSchema.parse(JSON.parse(text))
    return { method, params: ROUTES[method].params.parse(params) }
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : String(error)
    throw new Problem('bad-request', say(`The request was refused: ${detail}`, `請求遭到拒絕：${detail}`))
  }
}

export type Answer = (method: Method, params: unknown, call: Call) => unknown

/** Checks a request and has it answered. Whatever goes wrong becomes a problem in the reply. */
export async function replyTo(
  request: string,
  call: Call,
  answer: Answer,
  log?: (what: string, error: unknown) => void,
): Promise<Reply> {
  try {
    const { method, params } = checkRequest(request)
    return { result: await answer(method, params, call) }
  } catch (error) {
    if (!(error instanceof Problem) && !call.signal.aborted) {
      console.error(error)
      log?.('A request failed', error)
    }
    return { problem: asProblem(error).toJSON() }
  }
}
