import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { BUILD_TARGET } from "./build/browsers.js";

// Left alone, the bundler makes a file for each set of screens that share a module, and a form needs sixty.
// So what five or more share goes in one file, unless the first screen already has it.
const CHUNK_GROUPS = [
  { name: "start", tags: ["$initial"], priority: 1 },
  { name: "shared", minShareCount: 5 },
];

export default defineConfig({
  publicDir: "src/generated/public",
  // The Content-Security-Policy allows no font or archive in a data: URL.
  build: {
    outDir: "../service/ardoise_service/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    target: BUILD_TARGET,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
  // Scripts and styles find each other from any path, so `ardoise export-app` rewrites only the page.
  experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType !== "html" }) },
  worker: { format: "es" },
  server: {
    proxy: { "/graphql": { target: "http://localhost:8000", ws: true }, "/api": "http://localhost:8000" },
  },
  plugins: [
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: false,
      strategies: "injectManifest",
      srcDir: "worker",
      filename: "sw.ts",
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: [
          "index.html",
          "browser-check.js",
          "*.webmanifest",
          "assets/**/*",
          "icons/icon.svg",
          "icons/icon-192.png",
        ],
        maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
        // The worker tells its progress by weight, and Workbox drops `size`.
        manifestTransforms: [(files) => ({ manifest: files.map((file) => ({ ...file, bytes: file.size })) })],
      },
    }),
  ],
});
