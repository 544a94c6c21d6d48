// Lifts the twelve court figures out of a package of React components, as plain SVG.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [, output] = process.argv.slice(2);
const bundle = "../../node_modules/@letele/playing-cards/dist/index.esm.js";
const source = readFileSync(new URL(bundle, import.meta.url), "utf8");
/** @typedef {{tag: string, props: Record<string, unknown>, children: Part[]}} Part */
/** @type {{createElement(tag: string, props: Part["props"] | null, ...children: Part[]): Part}} */
const React = {
  createElement: (tag, props, ...children) => ({ tag, props: props ?? {}, children }),
};
const names = [..."CSHD"].flatMap((suit) => [..."JQK"].map((rank) => suit + rank));
/** @type {((props: object) => Part)[]} */
const components = new Function(
  "React",
  "_extends",
  `${source.replace(/^(import|export) .*/gm, "")} return [${names.map((name) => `Svg${name}`)}];`,
)(React, Object.assign);

/** @param {[string, unknown]} prop */
function attribute([key, value]) {
  const name = key === "xlinkHref" ? "href" : key.replace(/^(stroke|fill)([A-Z])/, "$1-$2");
  return ` ${name.includes("-") ? name.toLowerCase() : name}="${value}"`;
}

/** @type {(part: Part) => string} */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(attribute).join("");
  return `<${tag}${attributes}>${children.filter(Boolean).map(markup).join("")}</${tag}>`;
}

components.forEach((component, index) => {
  // The figure's layers are the only parts this wide; the rest is the package's own card face.
  const figure = component({}).children.filter(
    (part) => part?.tag === "defs" || part?.props.width === 164.8,
  );
  const [suit, rank] = names[index];
  writeFileSync(join(output, rank + suit), figure.map(markup).join(""));
});
