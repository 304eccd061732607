// The fields that the forms for a new run and for the user's change share.

import { add, el } from "../lib/dom.js";
import { choice, datalist, field, suggesting } from "../lib/form.js";
import { capital } from "../lib/words.js";

const ROLES = { executor: "writes the code", mentor: "reviews it" };
const EFFORTS = ["low", "medium", "high"];

/** `request` is an earlier run's, whose settings go before the policy's. */
export function settingFields(choices, request, switches) {
  const lists = { models: datalist("models", choices.models), efforts: datalist("efforts", EFFORTS) };
  const rounds = request.max_rounds ?? choices.max_rounds;
  const limit = el("input", { name: "max_rounds", type: "number", min: 1, required: true, value: rounds });
  const role = (name) => roleFields(name, request[name] ?? choices[name]?.model, request.efforts?.[name], lists);
  const tick = ([name, label]) => choice(label, { name, type: "checkbox", checked: Boolean(request[name]) });
  return [
    Object.keys(ROLES).map(role),
    el("div.pair", skillFields(choices, request.skills ?? []), field("Round limit", limit)),
    el("div", Object.entries(switches).map(tick)),
    Object.values(lists),
  ];
}

/** What `settingFields` and the need hold, as the server takes it. */
export function settingsOf(data, switches) {
  const text = (name) => data.get(name).trim();
  const efforts = Object.keys(ROLES).map((role) => [role, text(`${role}_effort`)]);
  const skills = data.getAll("skills").map((path) => path.trim());
  return {
    need: text("need"),
    executor: text("executor") || null,
    mentor: text("mentor"),
    efforts: Object.fromEntries(efforts.filter(([, effort]) => effort)),
    skills: skills.filter(Boolean),
    max_rounds: Number(data.get("max_rounds")),
    ...Object.fromEntries(Object.keys(switches).map((name) => [name, data.has(name)])),
  };
}

function roleFields(role, chosen = "", level = "", lists) {
  const model = { name: role, required: true, value: chosen, placeholder: "provider/name" };
  const effort = {
    name: `${role}_effort`,
    value: level,
    ariaLabel: `${capital(role)}'s effort`,
    placeholder: "default",
  };
  return el(
    "div.pair",
    field([capital(role), el("span.muted", ` ${ROLES[role]}`)], suggesting(lists.models, model)),
    field("Effort", suggesting(lists.efforts, effort)),
  );
}

function skillFields({ guides, skills }, chosen) {
  const list = datalist("guides", guides);
  const placeholder = "A file of the project, such as docs/style.md";
  const input = (value) => suggesting(list, { name: "skills", value, ariaLabel: "Skill", placeholder });
  const inputs = el("div.stack", [...chosen, ""].map(input));
  inputs.addEventListener("input", () => inputs.lastChild.value && add(inputs, input("")));
  return el(
    "div.field",
    el("span", "Skills", el("span.muted", " for both roles")),
    inputs,
    skills.length > 0 && el("span.muted", `The policy adds ${skills.join(", ")}.`),
    list,
  );
}
