#!/usr/bin/env node
import { fileURLToPath } from 'node:url';

// These are read as modules load, so they are set before anything is imported.
process.env.FACT_ARCADE_ROOT = fileURLToPath(new URL('..', import.meta.url));
process.env.NODE_ENV = process.argv.includes('--dev') ? 'development' : 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';

await import('../dist/server/main.js');
