// Builds elements. A string only ever becomes a text node.

// Control characters and marks that reorder text, which could make code look like other code.
const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

function node(child) {
  if (child instanceof Node) return child;
  const spelled = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return document.createTextNode(String(child).replaceAll("\r\n", "\n").replace(INVISIBLE, spelled));
}

/** Children may be nested in arrays; false, null, undefined and "" are left out. */
export function add(parent, ...children) {
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) parent.append(node(child));
  }
  return parent;
}

export function fill(parent, ...children) {
  parent.replaceChildren();
  return add(parent, children);
}

/** `el("a.muted", { href }, "text")`. The properties are optional. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  return add(element, children);
}

const purposeOf = (control) => control.purpose ?? control.href;

/** Focus never moves to a control with another purpose, where the user's next Enter would do something else. */
function refocus(parent, lost) {
  const controls = purposeOf(lost) ? [...parent.querySelectorAll("a, button")] : [];
  const same = controls.find((control) => purposeOf(control) === purposeOf(lost));
  if (!same) parent.tabIndex = -1;
  (same ?? parent).focus({ preventScroll: true });
}

/** A function that redraws the parent only when its key changes, so that focus and selection stay otherwise. */
export function drawer(parent) {
  let drawn;
  return (key, draw = () => key) => {
    const next = JSON.stringify(key ?? null);
    if (next === drawn) return;
    drawn = next;
    const focused = document.activeElement;
    const hadFocus = parent.contains(focused);
    fill(parent, draw(key));
    if (hadFocus) refocus(parent, focused);
  };
}

/** A disclosure whose content is made when it is first opened. */
export function folded(label, draw, open = false) {
  const details = el("details", { open }, el("summary", label), open && draw());
  if (!open) details.addEventListener("toggle", () => add(details, draw()), { once: true });
  return details;
}

export function heading(text) {
  document.title = `${text.slice(0, 60)} · Zoro`;
  return el("h1", text);
}

export function bullets(items) {
  const rows = items.map((item) => el("li", item));
  return rows.length > 0 && el("ul.prose", rows);
}

export const badge = (text, tone = "quiet") => el(`span.badge.${tone}`, text);

export const block = (text) => el("pre", { tabIndex: 0 }, text);

export function table(columns, rows) {
  // In a narrow window there is no head, and each cell names its column.
  const cells = (row) => row.map((cell, index) => el("td", index > 0 && el("span.column", columns[index]), cell));
  const head = el(
    "tr",
    columns.map((name) => el("th", { scope: "col" }, name)),
  );
  return el(
    "table",
    el("thead", head),
    el(
      "tbody",
      rows.map((row) => el("tr", cells(row))),
    ),
  );
}
