import { PHASE_PRODUCTION_SERVER } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  outputFileTracingRoot: import.meta.dirname,
  // Next remounts the <title> at each refresh. For all but these agents it also streams it, behind a
  // Suspense boundary whose empty fallback can be shown with the new page.
  htmlLimitedBots: /./,
  images: { unoptimized: true },
  // `npm run check` does the type check, so that starting need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Loaded from node_modules once for the pages and the server alike, rather than bundled again.
  serverExternalPackages: ['@prisma/adapter-pg', 'graphile-worker', 'pg-query-stream'],
  // Its cache warns about how next-intl's plugin loads its own parts.
  webpack: (options) => ({ ...options, infrastructureLogging: { level: 'error' } }),
  experimental: { authInterrupts: true, serverMinification: false, preloadEntriesOnStart: false },
};

/** @param {string} phase */
export default async function configure(phase) {
  // The plugin only steers the compiler, and needs sources that an installed package lacks.
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  const { default: createNextIntlPlugin } = await import('next-intl/plugin');
  return createNextIntlPlugin('./lib/server/i18n/request.ts')(config);
}
