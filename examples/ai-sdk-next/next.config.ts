import { resolve } from 'node:path';
import type { NextConfig } from 'next';

export default {
  // The library is a link to this checkout. The App Router gives it the app's own React.
  turbopack: { root: resolve(import.meta.dirname, '../..') },
  // `npx tsc` checks the types, so a start need not wait for that.
  typescript: { ignoreBuildErrors: true },
  experimental: { cpus: 1, turbopackSourceMaps: false, turbopackInputSourceMaps: false },
} satisfies NextConfig;
