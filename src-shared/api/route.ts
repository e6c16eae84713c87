import type { z } from 'zod'

export interface Route<Params extends z.ZodType = z.ZodType, Result = unknown> {
  params: Params
  /** Only carries the type. */
  result?: Result
}

/** `route(schema).returns<Result>()`: requests are checked against the schema, and results by the compiler. */
export const route = <Params extends z.ZodType>(params: Params) => ({
  returns: <Result = null>(): Route<Params, Result> => ({ params }),
})
