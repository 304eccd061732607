// The need, where the run stands, and the controls of a run that is at work.

import { isConnected } from "../lib/api.js";
import { badge, drawer, el, folded, heading } from "../lib/dom.js";
import { PRIMARY, buttons } from "../lib/form.js";
import { capital, cost, count, duration, joined, number, runBadge, titleOf } from "../lib/words.js";

const STAGES = {
  baseline: "Running the tests on the starting point",
  plan: "Agreeing on a plan",
  tester: "The tester is writing tests",
  executor: "The executor is writing",
  edits: "Applying the edits",
  rules: "Checking the rules",
  tests: "Running the tests",
  behaviour: "Comparing the behaviour before and after",
  review: "The mentor is reviewing",
  polish: "Formatting and checking once more",
  write: "Writing the files",
};

export function header(run) {
  const [title, status, facts] = [el("div.need"), el("span.row", { role: "status" }), el("span.muted")];
  const [actions, doing] = [el("div.actions"), el("span")];
  const [drawTitle, drawStatus, drawFacts, drawActions, drawDoing] = [title, status, facts, actions, doing].map(drawer);
  const bar = el("progress", { ariaLabel: "Tests run", hidden: true });
  const activity = el("div.row.doing", bar, doing);

  function update() {
    const { summary } = run;
    const isUnknown = Boolean(summary.pid) && !isConnected();
    const progress = !isUnknown && run.progress;
    drawTitle(summary.id, () => needOf(summary));
    drawStatus([summary.status, summary.applied, summary.dismissed, isUnknown], () => [
      isUnknown ? badge("Not connected") : runBadge(summary),
      summary.applied && badge("Applied"),
      summary.dismissed && badge("Dismissed"),
    ]);
    drawFacts(factsOf(summary));
    drawDoing(isUnknown ? "" : doingOf(run));
    activity.hidden = !doing.firstChild;
    bar.hidden = !progress?.total;
    if (!bar.hidden) Object.assign(bar, { max: progress.total, value: progress.done });
    const controlled = Boolean(summary.pid) && !isUnknown && summary.status;
    drawActions(controlled, () => controlled && controls(run));
  }
  return { element: el("header.run-head", title, el("div.row", status, facts), actions, activity), update };
}

function needOf(summary) {
  const title = titleOf(summary);
  const earlier = summary.continues;
  return [
    heading(title),
    !title.endsWith(summary.need) && folded("Show the whole need", () => el("p.card.prose", summary.need)),
    earlier && el("p.muted", "Continues ", el("a", { href: `#/runs/${earlier}` }, `run ${earlier}`)),
  ];
}

function factsOf({ rounds, max_rounds, tokens, seconds, id }) {
  const round = rounds > 0 && `Round ${rounds} of ${max_rounds}`;
  return joined(round, count(tokens, "token"), duration(seconds), `run ${id}`);
}

function doingOf({ summary, step, usage, progress, retrying }) {
  if (progress) {
    const text = step?.stage === "baseline" ? STAGES.baseline : progress.text;
    return joined(text, testsDone(progress), usage && cost(usage));
  }
  if (!summary.pid || summary.status === "waiting") return "";
  if (summary.status === "paused") return summary.ticking ? "Pausing when the current step ends" : "";
  if (!step) return "Starting";
  return joined(STAGES[step.stage] ?? capital(step.stage), retrying?.text, !step.role && usage && cost(usage));
}

function testsDone({ done, total }) {
  if (total) return `${number(done)} of ${number(total)}`;
  return done > 0 && `${number(done)} done`;
}

/** Nothing that writes files ever stands here, so neither a late click nor a late Enter can hit it. */
function controls(run) {
  const { status } = run.summary;
  return buttons(
    status === "running" && ["Pause", () => run.act("pause"), { purpose: "pause" }],
    status === "paused" && ["Resume", () => run.act("resume"), { purpose: "pause", ...PRIMARY }],
    ["Stop", () => run.act("stop"), { purpose: "stop" }],
  );
}
