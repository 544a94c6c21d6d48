// Bundles scripts or styles with esbuild. Its options are in the input's options.json.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

const [input, output] = process.argv.slice(2);
const { outputFiles = [] } = buildSync({
  absWorkingDir: input,
  outdir: output,
  bundle: true,
  minify: true,
  target: ["chrome112", "firefox121", "safari16.4"],
  // No file may hold a line end, which Git or an upload might change. notices.txt has the licences.
  supported: { "template-literal": false, "dynamic-import": true },
  legalComments: "none",
  logLevel: "error",
  write: false,
  ...JSON.parse(readFileSync(join(input, "options.json"), "utf8")),
});
for (const { path, text } of outputFiles) writeFileSync(join(output, basename(path)), text.trim());
