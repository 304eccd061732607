// Takes a stopped run up again, with other models or more rounds if the user likes.

import { get } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { PRIMARY, field, form, suggesting } from "../lib/form.js";
import { capital } from "../lib/words.js";

const MORE_ROUNDS = 2;

/** Open from the start where resuming as it is would only fail again. */
export function resumeForm(run) {
  const { models, rounds, max_rounds, status, resumable, review_only } = run.summary;
  const roles = ["executor", "mentor"].filter((role) => role in models);
  const list = el("datalist", { id: "models" });
  const suggest = async () =>
    fill(
      list,
      (await get("choices")).models.map((value) => el("option", { value })),
    );
  const model = (role) => field(capital(role), suggesting(list, { name: role, value: models[role], required: true }));
  const value = !resumable && rounds >= max_rounds ? rounds + MORE_ROUNDS : max_rounds;
  const limit = el("input", { name: "max_rounds", type: "number", min: Math.max(rounds, 1), value, required: true });

  function resume(data) {
    const typed = roles.map((role) => [role, data.get(role).trim()]);
    const changes = Object.fromEntries(typed.filter(([role, name]) => name !== models[role]));
    if (limit.valueAsNumber !== max_rounds || !resumable) changes.max_rounds = limit.valueAsNumber;
    return run.act("resume", changes);
  }
  const fields = el("div.settings", roles.map(model), !review_only && field("Round limit", limit), list);
  fields.addEventListener("focusin", () => suggest().catch(() => fill(list)), { once: true });
  const open = status === "model-error" || !resumable;
  return form(
    ".stack.resume",
    resume,
    el("details", { open }, el("summary", "Models and rounds"), fields),
    el("div", el("button", resumable ? PRIMARY : {}, "Resume")),
  );
}
