// Keeps what the user has typed into a form while they look at other views, or reload.

import { thisTab } from "./kept.js";

const isTicked = (control) => control.type === "checkbox" || control.type === "radio";
const stateOf = (control) => (isTicked(control) ? control.checked : control.value);

/** Each named control, under a key that tells it from others of its name. */
function* controls(form) {
  const seen = {};
  for (const control of form.elements) {
    if (!control.name || control.matches("button")) continue;
    seen[control.name] = (seen[control.name] ?? 0) + 1;
    yield [`${control.name} ${seen[control.name]}`, control];
  }
}

/** Only what differs from the form's first values is kept, so the others still follow the policy. */
export function keepDraft(form, name) {
  const first = new Map([...controls(form)].map(([key, control]) => [key, stateOf(control)]));
  const draft = thisTab.get(name) ?? {};
  for (const [key, control] of controls(form)) {
    if (!(key in draft)) continue;
    control[isTicked(control) ? "checked" : "value"] = draft[key];
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  form.addEventListener("input", () => {
    const states = [...controls(form)].map(([key, control]) => [key, stateOf(control)]);
    thisTab.set(name, Object.fromEntries(states.filter(([key, state]) => state !== first.get(key))));
  });
  return form;
}

export const dropDraft = (name) => thisTab.remove(name);
