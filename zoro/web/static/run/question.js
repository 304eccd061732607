// A model's open question, and the user's answer.

import { drawer, el } from "../lib/dom.js";
import { keepDraft } from "../lib/draft.js";
import { field, form } from "../lib/form.js";

export function question(run) {
  const element = el("div.slot");
  const draw = drawer(element);
  function update() {
    const open = run.summary.question && !run.summary.applied ? run.latest.question : null;
    draw(open?.seq, () => open && answerForm(run, open));
  }
  return { element, update };
}

function answerForm(run, { role, text, seq }) {
  const element = form(
    ".card.callout.warning",
    (data) => run.act("answer", { text: data.get("text") }),
    el("h2", `The ${role} asks`),
    el("p.prose", { role: "alert" }, text),
    field("Your answer", el("textarea", { name: "text", rows: 2, required: true })),
    el("div", el("button.primary", "Answer and go on")),
  );
  return keepDraft(element, `answer ${seq}`);
}
