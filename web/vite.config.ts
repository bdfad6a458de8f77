import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  // Svelte sets style attributes, which can load nothing that the other rules forbid.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self' blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** The policy is in the page, so that it holds on any static host. Vite's development server can't run under it. */
const head: Plugin = {
  name: 'head',
  apply: 'build',
  transformIndexHtml: (_page, { bundle = {} }) => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY.join('; ') } },
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    // The engine is the largest download, so it starts beside the script instead of after it.
    ...Object.keys(bundle)
      .filter((file) => file.endsWith('.wasm'))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'fetch', crossorigin: true, href: `./${file}` },
        injectTo: 'head' as const,
      })),
  ],
};

const offline = VitePWA({
  injectRegister: 'script-defer',
  // A new version waits until the player takes it: see `src/ui/update.svelte.ts`.
  workbox: { globPatterns: ['**/*.{html,js,css,wasm,svg,woff2}'], clientsClaim: true, inlineWorkboxRuntime: true },
  manifest: {
    name: 'Ninefold',
    short_name: 'Ninefold',
    description: 'Sudoku with hints that teach',
    theme_color: '#2b4fcb',
    background_color: '#ffffff',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

/**
 * Saved games and the service worker belong to an address with its port. The ports are therefore fixed, so that the games
 * are found again, and unusual, so that the service worker never answers for another project.
 */
const LOCAL = { host: '127.0.0.1', strictPort: true };

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [svelte(), head, offline],
  server: { ...LOCAL, port: 19982 },
  preview: { ...LOCAL, port: 19981 },
  worker: { format: 'es' },
  test: {
    include: [mode === 'waits' ? 'bench/waits.ts' : 'tests/*.test.ts'],
    // The tests mostly wait for their browser, so two keep two cores busy.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    projects: ['chromium', 'firefox'].map((name) => ({
      extends: true,
      test: { name, env: { NINEFOLD_BROWSER: name } },
    })),
  },
}));
