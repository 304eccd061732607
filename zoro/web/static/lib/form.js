// Forms that send once, and show a refusal beside what was typed.

import { el, fill } from "./dom.js";

/** `submit` gets the FormData and the button that was pressed. Ctrl+Enter sends from any field. */
export function form(selector, submit, ...children) {
  const error = el("p.error", { role: "alert" });
  const element = el(`form${selector}`, children, error);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    fill(error);
    try {
      await submit(new FormData(element), event.submitter);
    } catch (refusal) {
      fill(error, refusal.message);
    }
    element.ariaBusy = null;
  });
  // A double click must not hit the button that takes the place of this one.
  element.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.matches("button")) event.preventDefault();
  });
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.matches("input, textarea")) {
      event.preventDefault();
      element.requestSubmit();
    }
  });
  return element;
}

/** A form of buttons. Each action is `[label, work, properties]`, or false. Enter in a field presses the first. */
export function buttons(...actions) {
  const button = ([label, work, properties]) => el("button", { work, formNoValidate: true, ...properties }, label);
  const all = actions.filter(Boolean).map(button);
  return form(".row", (data, pressed) => (pressed ?? all[0]).work(data), all);
}

export const PRIMARY = { className: "primary" };

export const field = (label, control) => el("label.field", el("span", label), control);

export const choice = (label, properties) => el("label.choice", el("input", properties), el("span", label));

/** An input that offers the values of a datalist. */
export function suggesting(list, properties) {
  const input = el("input", { autocomplete: "off", spellcheck: false, ...properties });
  input.setAttribute("list", list.id);
  return input;
}

export const datalist = (id, values) =>
  el(
    "datalist",
    { id },
    values.map((value) => el("option", { value })),
  );
