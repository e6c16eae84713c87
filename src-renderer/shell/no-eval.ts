// The content security policy forbids the code that zod would compile. Zod reads this when a screen first loads it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })
