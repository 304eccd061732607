// The user's own change, and the form that has it reviewed or repaired.

import { attempt, get, post } from "../lib/api.js";
import { badge, drawer, el, fill, heading } from "../lib/dom.js";
import { dropDraft, keepDraft } from "../lib/draft.js";
import { PRIMARY, choice, field, form } from "../lib/form.js";
import { count } from "../lib/words.js";
import { settingFields, settingsOf } from "./fields.js";

const SWITCHES = {
  same_behaviour: "It is a refactoring, so behaviour must stay the same",
  dry_run: "Write no repair until I apply it",
};
const SCOPES = { uncommitted: "Not committed yet", staged: "Staged", branch: "This branch, against" };
const LISTED = 200;

export function showChange(root, signal) {
  root.classList.add("narrow");
  attempt(async () => fill(root, changeView(await get("choices"), {}, "change", signal)), signal);
}

/** `request` is that of an earlier review or repair, or empty. */
export function changeView(choices, request, draft, signal) {
  const { staged = false, base = null, paths = [] } = request.repair ?? {};
  const files = el("div", { role: "status" });
  const drawFiles = drawer(files);
  const scopes = scopeFields(base ? "branch" : staged ? "staged" : "uncommitted", base ?? choices.base ?? "");
  const placeholder = "Optional. The mentor checks the change against it.";

  async function start(data, pressed) {
    const review_only = (pressed ?? primary).value === "review";
    if (!review_only && !data.get("executor").trim()) throw new Error("A repair needs an executor. Name its model.");
    const { id } = await post("runs", { ...settingsOf(data, SWITCHES), repair: scopeOf(data, paths), review_only });
    dropDraft(draft);
    location.hash = `#/runs/${id}`;
  }
  const [review, repair] = ["Review", "Repair"].map((name) => el("button", { value: name.toLowerCase() }, name));
  const [primary, other] = request.repair ? [repair, review] : [review, repair];
  const element = form(
    ".card.start",
    start,
    scopes,
    files,
    field("What is it for?", el("textarea", { name: "need", rows: 2, placeholder, value: request.need ?? "" })),
    settingFields(choices, request, SWITCHES),
    el("div.row", Object.assign(primary, PRIMARY), other),
    el("p.muted", "Review runs the rules, the tests and the mentor. Repair also has the executor fix what blocks."),
  );
  element.elements.executor.required = false; // a review has none

  let asked;
  async function list() {
    const data = (asked = new FormData(element));
    const load = async () => post("change", { scope: scopeOf(data, paths) });
    const answer = await load().catch((error) => error);
    if (data !== asked) return;
    const failure = answer instanceof Error && answer.message;
    drawFiles(failure || answer, () => (failure ? el("p.error", failure) : fileList(answer)));
  }
  keepDraft(element, draft);
  scopes.addEventListener("change", list);
  addEventListener("focus", list, { signal }); // the user is back from their editor
  list();
  return [heading("Your change"), element];
}

function scopeFields(chosen, base) {
  const option = ([value, label]) => choice(label, { type: "radio", name: "scope", value, checked: value === chosen });
  const input = el("input", { name: "base", value: base, ariaLabel: "Base branch or commit", spellcheck: false });
  const element = el(
    "div.row.scopes",
    { role: "radiogroup", ariaLabel: "Scope" },
    Object.entries(SCOPES).map(option),
    input,
  );
  input.addEventListener("input", (event) => {
    if (event.isTrusted) element.querySelector("[value=branch]").checked = true;
  });
  return element;
}

function scopeOf(data, paths) {
  const scope = data.get("scope");
  return { paths, staged: scope === "staged", base: scope === "branch" ? baseOf(data) : null };
}

function baseOf(data) {
  const base = data.get("base").trim();
  if (!base) throw new Error("Name the branch or commit to compare with.");
  return base;
}

function fileList(files) {
  if (!files.length) return el("p.muted", "No file has changed.");
  const item = ({ path, state }) => el("li", el("code", path), " ", state !== "edited" && badge(state));
  return [
    el("p.muted", `${count(files.length, "file")} changed`),
    el("ul.paths", { tabIndex: 0 }, files.slice(0, LISTED).map(item), files.length > LISTED && el("li", "…")),
  ];
}
