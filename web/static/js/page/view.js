// Paints a view, or what has changed in one. american_toad/presenter/view.py describes it.
import { Table } from "../table/table.js";
import { byId, parsed } from "./dom.js";

/**
 * @typedef {Record<string, any>} Entries an element's attributes, text and children
 * @typedef {Record<string, Entries>} Page by id
 *
 * @typedef {object} View
 * @property {Partial<import("../table/table.js").View>} [table]
 * @property {Page} [page]
 */

/** @type {Table | undefined} */
let table;
/** @type {WeakMap<Element, string[]>} for each of an element's children, its node as JSON */
const madeFrom = new WeakMap();

parsed.then(() => addEventListener("resize", fitMessage));

/** It is made when it is first needed, since it measures the page. */
export function theTable() {
  table ??= new Table();
  return table;
}

/**
 * @param {View} view
 * @param {{isStill?: boolean}} [how] see `Table.show`
 */
export function paint(view, how) {
  fillIn(view.page);
  if (Object.keys(view.page ?? {}).some((id) => id.startsWith("message"))) fitMessage();
  for (const id of Object.keys(view.page ?? {})) if (id.endsWith("-cards")) showMarked(byId(id));
  if (view.table) theTable().show(view.table, how);
}

/**
 * A long row of cards scrolls as far as its last marked card.
 * @param {HTMLElement} row
 */
function showMarked(row) {
  const card = [...row.querySelectorAll(".marked")].at(-1)?.getBoundingClientRect();
  if (card) row.scrollLeft += card.right - row.getBoundingClientRect().right;
}

/** Its place never grows, so words that would not fit are set smaller. */
function fitMessage() {
  const words = byId("message-words");
  words.classList.remove("long");
  if (byId("message").hidden) return;
  words.classList.toggle("long", words.scrollHeight > words.clientHeight);
}

/** @param {Page} [page] */
export function fillIn(page = {}) {
  for (const [id, entries] of Object.entries(page)) update(byId(id), entries);
}

/** @type {(element: HTMLElement, entries: Entries) => HTMLElement} */
function update(element, entries) {
  for (const [name, value] of Object.entries(entries)) {
    if (name === "text") {
      // Text is only ever set as text, so nothing from a link or a file can become markup.
      if (element.textContent !== value) element.textContent = value;
    } else if (name === "children") setChildren(element, value);
    else if (name === "value" && "value" in element) setValue(element, value);
    else if (name === "fields") setFields(element, value);
    else if (name === "style") element.style.cssText = value;
    else if (name === "revealed") reveal(element, value);
    else if (value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/**
 * A child that has not changed stays, and so keeps the focus or stays unfolded.
 * @type {(element: Element, nodes: (string | Entries)[]) => void}
 */
function setChildren(element, nodes) {
  const before = madeFrom.get(element) ?? [];
  const now = nodes.map((node) => JSON.stringify(node));
  const children = [...element.childNodes];
  nodes.forEach((node, index) => {
    if (!children[index]) element.append(make(node));
    else if (now[index] !== before[index]) children[index].replaceWith(make(node));
  });
  for (const child of children.slice(nodes.length)) child.remove();
  madeFrom.set(element, now);
}

/** @param {string | Entries} node */
function make(node) {
  if (typeof node === "string") return node;
  const { tag, ...entries } = node;
  return update(document.createElement(tag), entries);
}

/** @type {(field: {value: unknown}, value: unknown) => void} */
function setValue(field, value) {
  if (field.value !== value) field.value = value; // or the caret would jump
}

/** @type {(form: Element, values: Record<string, unknown>) => void} */
function setFields(form, values) {
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
    form.querySelectorAll("[name]")
  )) {
    const value = values[field.name];
    if (value === undefined) continue;
    if (field.type === "radio") field.checked = field.value === value;
    else if (field.type === "checkbox") field.checked = Boolean(value);
    else setValue(field, value);
  }
}

/**
 * Not by `scrollIntoView`, with which an embed would scroll its host's page.
 * @type {(element: Element, isWanted: unknown) => void}
 */
function reveal(element, isWanted) {
  if (isWanted) queueMicrotask(() => element.closest(".content")?.scrollTo(0, 1e5));
}
