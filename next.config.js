import createNextIntlPlugin from 'next-intl/plugin';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  outputFileTracingRoot: import.meta.dirname,
  images: { unoptimized: true },
  // `npm run check` does the type check, so that starting need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Loaded from node_modules once for the pages and the server alike, rather than bundled again.
  serverExternalPackages: ['@prisma/adapter-pg', 'graphile-worker', 'pg-query-stream', 'ltijs'],
  experimental: { serverMinification: false, preloadEntriesOnStart: false },
};

export default createNextIntlPlugin('./lib/server/i18n-request.ts')(config);
