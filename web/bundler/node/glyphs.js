// Writes the outline of each argument, set in the input's font, with its capitals 100 units tall.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import opentype from "opentype.js";

const [input, output, ...characters] = process.argv.slice(2);
const font = opentype.parse(new Uint8Array(readFileSync(join(input, "font"))).buffer);
const size = (100 * font.unitsPerEm) / font.tables.os2.sCapHeight;
for (const character of characters) {
  const path = font.charToGlyph(character).getPath(0, 100, size);
  const { x1: left, x2: right, y2: bottom } = path.getBoundingBox();
  const outline = path.toPathData({ decimalPlaces: 0, flipY: false });
  writeFileSync(join(output, character), JSON.stringify({ left, right, bottom, outline }));
}
