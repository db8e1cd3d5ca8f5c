import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/static/chat/",
  plugins: [react()],
  build: {
    outDir: "../backend/api/static/chat",
    emptyOutDir: true,
    // The content security policy refuses inlined assets.
    assetsInlineLimit: 0,
    // React changes least often, so browsers keep it across upgrades.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "react", test: /node_modules.react(-dom)?[\\/]/ }] } } },
  },
});
