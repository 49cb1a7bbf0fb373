// As zod makes its first schema it tries `new Function`, which our content security policy reports
// as a violation. This is zod's own `config`, set without loading zod on the pages that lack it.
const shared = globalThis as { __zod_globalConfig?: object };
shared.__zod_globalConfig = Object.assign(shared.__zod_globalConfig ?? {}, { jitless: true });
