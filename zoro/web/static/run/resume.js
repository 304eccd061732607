// Takes a stopped run up again, with other models or more rounds if the user likes.

import { get } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { PRIMARY, datalist, field, suggesting } from "../lib/form.js";
import { capital } from "../lib/words.js";

const MORE_ROUNDS = 2;

/** Gives the fields, open where resuming as it is would only fail again, and the action that sends them. */
export function resuming(run) {
  const { models, rounds, max_rounds, status, resumable, review_only } = run.summary;
  const roles = ["executor", "mentor"].filter((role) => role in models);
  const list = datalist("models", []);
  const model = (role) => field(capital(role), suggesting(list, { name: role, value: models[role], required: true }));
  const value = !resumable && rounds >= max_rounds ? rounds + MORE_ROUNDS : max_rounds;
  const limit = el("input", { name: "max_rounds", type: "number", min: Math.max(rounds, 1), value, required: true });
  const settings = el("div.settings", roles.map(model), !review_only && field("Round limit", limit), list);
  const suggest = (choices) => list.replaceWith(datalist("models", choices.models));
  settings.addEventListener("focusin", () => get("choices").then(suggest, console.warn), { once: true });

  function resume(data) {
    const typed = roles.map((role) => [role, data.get(role).trim()]);
    const changes = Object.fromEntries(typed.filter(([role, name]) => name !== models[role]));
    if (limit.valueAsNumber !== max_rounds) changes.max_rounds = limit.valueAsNumber;
    return run.act("resume", changes);
  }
  const open = status === "model-error" || !resumable;
  return {
    fields: el("details", { open }, el("summary", "Models and rounds"), settings),
    action: ["Resume", resume, { formNoValidate: false, ...PRIMARY }],
  };
}
