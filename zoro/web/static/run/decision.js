// What a run needs the user's yes or no for: a plan, changed tests, protected files or a write.

import { block, bullets, drawer, el } from "../lib/dom.js";
import { PRIMARY, choice, field, form } from "../lib/form.js";
import { diffOf, withFiles } from "./diff.js";
import { findingList } from "./findings.js";

export function decision(run) {
  const element = el("div.slot");
  const draw = drawer(element);
  function update() {
    const { asking, pid, applied, dismissed } = run.summary;
    if (asking) draw(["asking", run.latest.asking?.seq], () => askingForm(run, asking));
    else if (pid || applied || dismissed) draw(null);
    else draw(["stopped", run.latest.finished?.seq], () => afterwardsForm(run));
  }
  return { element, update };
}

const card = (title, submit, ...children) =>
  form(".card.callout.warning", submit, el("h2", { role: "alert" }, title), children);

function askingForm(run, asking) {
  const decide = (agreed, more) => run.act("decide", { agreed, ...more });
  if (asking.topic === "plan") return planForm(asking, decide);
  if (asking.topic !== "tests" && asking.topic !== "paths") return yesOrNoForm(asking, decide);
  const isTests = asking.topic === "tests";
  return permissionForm(
    isTests
      ? { findings: asking.findings, diff: run.latest.candidate?.diff }
      : { paths: asking.items, diff: asking.diff, reasons: asking.findings },
    "Send and go on",
    (items) => decide(items.length > 0, { items }),
  );
}

/** A run that ended without a permission can still get it. */
function afterwardsForm(run) {
  const findings = run.report?.findings.filter((finding) => finding.blocking && finding.tests?.length > 0) ?? [];
  const paths = run.summary.status === "passed" ? [] : run.summary.held;
  if (!findings.length && !paths.length) return null;
  return permissionForm(
    { findings, paths, diff: paths.length ? run.latest.held.diff : run.report.run.diff },
    "Allow and judge again",
    (names) => {
      if (!names.length) throw new Error("Say yes to at least one. With none, the run stays as it is.");
      return run.act("allow", { names });
    },
  );
}

function planForm({ text }, decide) {
  function submit(data, pressed) {
    const changes = data.get("text").trim();
    if (pressed?.value === "no") return decide(false);
    if (pressed?.value === "yes" && changes)
      throw new Error("Your changes would be lost. Clear them, or ask for them.");
    if (pressed?.value === "yes") return decide(true);
    if (!changes) throw new Error("Say what should change.");
    return decide(false, { text: changes });
  }
  return card(
    "Go on with this plan?",
    submit,
    block(text),
    field("Changes to the plan", el("textarea", { name: "text", rows: 2 })),
    el(
      "div.row",
      el("button", { value: "yes", ...PRIMARY }, "Accept the plan"),
      el("button", { value: "redraft" }, "Ask for changes"),
      el("button", { value: "no" }, "Decline and stop"),
    ),
  );
}

function yesOrNoForm({ topic, text }, decide) {
  return card(
    topic === "write" ? "Write these files?" : "Keep them as tests?",
    (_, pressed) => decide(pressed.value === "yes"),
    el("p.prose", text),
    el("div.row", el("button", { value: "yes", ...PRIMARY }, "Yes"), el("button", { value: "no" }, "No")),
  );
}

/** A yes or no for each test and path. `send` gets those with a yes. */
function permissionForm({ findings = [], paths = [], diff = "", reasons = [] }, label, send) {
  const tests = [...new Set(findings.flatMap((finding) => finding.tests))];
  const names = [...tests, ...paths];
  const concerned = new Set(names.map((name) => name.split("::")[0]));
  const files = withFiles(diff).files.filter(({ path }) => concerned.has(path));
  const rows = el("div.answers", names.map(answerRow));
  const answerAll = (value, words) => {
    const onclick = () => rows.querySelectorAll(`[value=${value}]`).forEach((input) => (input.checked = true));
    return el("button", { type: "button", onclick }, words);
  };
  return card(
    titleFor(tests, paths),
    (data) => send(names.filter((_, index) => data.get(`answer-${index}`) === "yes")),
    bullets(reasons.map((reason) => reason.message)),
    files.length > 0 ? diffOf({ diff, files }, findings) : findingList(findings),
    rows,
    el(
      "div.row",
      el("button", PRIMARY, label),
      names.length > 1 && [answerAll("yes", "Yes to all"), answerAll("no", "No to all")],
    ),
  );
}

function titleFor(tests, paths) {
  if (!paths.length) return "Are these tests meant to change?";
  return tests.length ? "May these tests and protected files change?" : "May these protected files change?";
}

function answerRow(name, index) {
  const option = (label, value) => choice(label, { type: "radio", name: `answer-${index}`, value, required: true });
  return el(
    "div.row",
    { role: "radiogroup", ariaLabel: name },
    option("Yes", "yes"),
    option("No", "no"),
    el("code", name),
  );
}
