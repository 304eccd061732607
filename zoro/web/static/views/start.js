// The form that starts a run: afresh, as a follow-up, or as another try at an earlier one.

import { attempt, get, post } from "../lib/api.js";
import { el, fill, heading } from "../lib/dom.js";
import { dropDraft, keepDraft } from "../lib/draft.js";
import { field, form } from "../lib/form.js";
import { thisTab } from "../lib/kept.js";
import { titleOf } from "../lib/words.js";
import { changeView } from "./change.js";
import { settingFields, settingsOf } from "./fields.js";
import { unfinished } from "./runs.js";

const SWITCHES = {
  plan: "Agree on a plan first",
  tester: "Have a tester write tests from the need",
  same_behaviour: "It is a refactoring, so behaviour must stay the same",
  dry_run: "Write no file until I apply the change",
};
const PLACEHOLDER = "What should the code do? Say what counts as done, and name the edge cases.";

export function showStart(root, signal) {
  show(root, signal, async (choices) => [
    heading("New run"),
    startForm(choices, await falseStart(), "new run"),
    unfinished(signal),
  ]);
}

export function showFollowUp(root, signal, id) {
  show(root, signal, async (choices) => {
    const { need, executor, mentor, efforts, skills, dry_run } = await get(`runs/${id}/request`);
    const request = { executor, mentor, efforts, skills, dry_run, continues: id };
    return [
      heading("Follow up"),
      need && el("p.muted", `After: ${titleOf({ need })}`),
      startForm(choices, request, `after ${id}`),
    ];
  });
}

export function showAgain(root, signal, id) {
  show(root, signal, async (choices) => {
    const request = await get(`runs/${id}/request`);
    if (request.repair) return changeView(choices, request, `again ${id}`, signal);
    return [heading("New run"), startForm(choices, request, `again ${id}`)];
  });
}

function show(root, signal, draw) {
  root.classList.add("narrow");
  attempt(async () => {
    const content = await draw(await get("choices"));
    if (signal.aborted) return;
    fill(root, content);
    root.querySelector("textarea").focus();
  }, signal);
}

/** The request of this tab's last run if it got nowhere, as with a wrong model name, so that nothing is typed twice. */
async function falseStart() {
  const id = thisTab.get("started");
  const run = id && (await get("unfinished")).find((one) => one.id === id);
  return ["model-error", "unchecked"].includes(run?.status) ? get(`runs/${id}/request`) : {};
}

function startForm(choices, request, draft) {
  async function start(data) {
    const must_pass = data
      .get("must_pass")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    const { id } = await post("runs", { ...settingsOf(data, SWITCHES), must_pass, continues: request.continues });
    dropDraft(draft);
    thisTab.set("started", id);
    location.hash = `#/runs/${id}`;
  }
  const placeholder = request.continues ? "What should change now?" : PLACEHOLDER;
  const need = el("textarea", { name: "need", rows: 5, required: true, placeholder, value: request.need ?? "" });
  const element = form(
    ".card.start",
    start,
    request.continues && earlierRun(request.continues),
    field("Need", need),
    settingFields(choices, request, SWITCHES),
    mustPassField(request.must_pass ?? []),
    el("div.row", el("button.primary", "Start"), el("span.muted", "or Ctrl+Enter")),
  );
  return keepDraft(element, draft);
}

function mustPassField(tests) {
  const label = "Tests that must pass";
  const placeholder = "Files or ids, one a line, such as tests/test_price.py::test_half_cent";
  const input = el("textarea.whole", {
    name: "must_pass",
    rows: 2,
    ariaLabel: label,
    placeholder,
    value: tests.join("\n"),
  });
  const details = el("details", { open: tests.length > 0 }, el("summary", label), input);
  input.addEventListener("input", () => (details.open = true)); // as when a draft comes back
  return details;
}

function earlierRun(id) {
  const link = el("a", { href: `#/runs/${id}` }, `run ${id}`);
  return el("p.muted", "Both roles will see the need, diff, answers and suggestions of ", link, ".");
}
