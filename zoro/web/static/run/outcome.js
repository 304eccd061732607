// What a run that has stopped came to, what is still open, and what the user can do next.

import { block, bullets, drawer, el } from "../lib/dom.js";
import { PRIMARY, buttons } from "../lib/form.js";
import { count, firstFew, statusOf, withoutFlags } from "../lib/words.js";
import { findingList, placeOf } from "./findings.js";
import { resuming } from "./resume.js";

const LISTED = 10;
const ENDINGS = {
  passed: "The change passed.",
  rounds: "The rounds ran out with findings open.",
  budget: "The budget of tokens or time ran out.",
  stalled: "The executor stopped making progress.",
  question: "The run has stopped until you answer.",
  interrupted: "The run was interrupted.",
  "model-error": "A model gave no usable reply.",
  unchecked: "A check could not run.",
  conflict: "A file that the run would write was changed meanwhile.",
};

export function outcome(run) {
  const element = el("div.slot");
  const draw = drawer(element);
  function update() {
    const { status, applied, appliable, dismissed, resumable } = run.summary;
    const key = [status, applied, appliable, dismissed, resumable, run.latest.finished?.seq, run.latest.applied?.seq];
    draw(key, () => status in ENDINGS && callout(run));
  }
  return { element, update };
}

/** Why an Apply wrote nothing: the change no longer passes on the user's files as they are now. */
export function secondLook(run) {
  const element = el("div.slot");
  const draw = drawer(element);
  function update() {
    const { rejudged } = run.latest;
    const open = run.summary.applied ? [] : (rejudged?.report.findings.filter((finding) => finding.blocking) ?? []);
    const title = el("h2", "Your files have changed since, and the change fails on them");
    draw(
      open.length > 0 && rejudged.seq,
      () => open.length > 0 && el("div.card.callout.bad", title, findingList(open)),
    );
  }
  return { element, update };
}

function callout(run) {
  const { summary, report } = run;
  const open = report?.findings.filter((finding) => finding.blocking) ?? [];
  const gaps = new Set(report?.unchecked.map(({ check, reason }) => `${check}: ${reason}`));
  return el(
    `section.card.callout.${statusOf(summary.status)[1]}`,
    { ariaLabel: "Outcome" },
    el("p", el("strong", endingOf(summary)), " ", files(run)),
    bullets([
      ...open.slice(0, LISTED).map((finding) => [el("code", placeOf(finding) || finding.rule), " ", finding.message]),
      ...(open.length > LISTED ? [`and ${count(open.length - LISTED, "more finding")}`] : []),
      ...[...gaps].map(withOutput),
    ]),
    report?.notes.map((note) => el("p.muted.prose", withoutFlags(note))),
    nextSteps(run),
  );
}

const endingOf = ({ status, review_only }) =>
  review_only && status === "rounds" ? "Your change has blocking findings." : ENDINGS[status];

/** A reason's further lines are what a tool printed. */
function withOutput(reason) {
  const [sentence, ...output] = reason.split("\n");
  return [withoutFlags(sentence), output.length > 0 && block(output.join("\n"))];
}

function files({ summary, writes, latest }) {
  const written = writes.flatMap((write) => write.files.map((file) => file.path));
  if (summary.applied) return `Written to your project: ${firstFew(written)}.`;
  if (latest.undone) return "It was undone, so your files are as they were.";
  return `Your files are untouched.${summary.resumable ? " Resuming repeats no finished model call." : ""}`;
}

function nextSteps(run) {
  const { id, status, applied, appliable, resumable, dismissed, repair, review_only, files } = run.summary;
  const passed = status === "passed";
  const open = (view) => () => (location.hash = `#/runs/${id}/${view}`);
  const keep = () => run.act("apply", { counterexamples: true });
  const { retryable, question, asking } = run.summary;
  const resume = (resumable || retryable) && !question && !asking ? resuming(run) : null;
  const element = buttons(
    resume?.action,
    appliable && [passed ? "Apply" : "Apply anyway", () => run.act("apply"), passed && PRIMARY],
    review_only && status === "rounds" && ["Repair it", open("again"), PRIMARY],
    files.length > 0 && !review_only && ["Follow up", open("continue"), applied && PRIMARY],
    run.counterexamples > 0 && run.writes.length === 1 && ["Keep counterexamples as tests", keep],
    applied && ["Undo", () => run.act("undo")],
    !passed && !repair && ["Edit and start again", open("again")],
    resumable && !dismissed && ["Dismiss", () => run.act("dismiss")],
  );
  if (resume) element.prepend(resume.fields);
  return element;
}
