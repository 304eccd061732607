// The need, where the run stands, and what the user can do with it.

import { badge, drawer, el, heading } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { capital, cost, count, duration, joined, statusBadge } from "../lib/words.js";
import { titleOf } from "../views/runs.js";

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
const ACTIONS = {
  Pause: ["pause"],
  Resume: ["resume"],
  Stop: ["stop"],
  Apply: ["apply"],
  "Apply anyway": ["apply"],
  "Keep counterexamples as tests": ["apply", { counterexamples: true }],
  Undo: ["undo"],
};
const PRIMARY = ["Resume", "Apply"];

export function header(run) {
  const [title, status, facts] = [el("div.need"), el("span.row", { role: "status" }), el("span.muted")];
  const [buttons, doing] = [el("div.row"), el("p.doing.prose")];
  const [drawTitle, drawStatus, drawFacts, drawButtons, drawDoing] = [title, status, facts, buttons, doing].map(drawer);
  const actions = form(".actions", (_, pressed) => run.act(...ACTIONS[pressed.textContent]), buttons);
  // A double click must not hit the button that takes the place of this one.
  actions.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());

  function update() {
    const { status, applied } = run.summary;
    drawTitle(titleOf(run.summary), heading);
    drawStatus([status, applied], () => [statusBadge(status), applied && badge("Applied")]);
    drawFacts(factsOf(run));
    drawDoing(doingOf(run));
    drawButtons(actionsOf(run), (names) => names.map(button));
  }
  return { element: el("header.run-head", title, el("div.row", status, facts), actions, doing), update };
}

function factsOf({ summary, step, latest }) {
  const last = Math.max(latest.step?.time ?? 0, latest.prompt?.time ?? 0, latest.reply?.time ?? 0);
  const seconds = summary.seconds + (step ? Math.max(Date.now() / 1000 - last, 0) : 0);
  const round = summary.rounds > 0 && `Round ${summary.rounds} of ${summary.max_rounds}`;
  return joined(round, count(summary.tokens, "token"), duration(seconds), `run ${summary.id}`);
}

function doingOf({ summary, step, usage, latest }) {
  const asking = latest.control?.asking;
  if (!summary.pid) return "";
  if (summary.status === "paused" && asking) return `${asking}\nResume says yes, and Stop says no.`;
  if (summary.status === "paused") return "The step under way will end, and no new one begins.";
  if (summary.status === "waiting") return "";
  if (!step) return "Starting";
  return joined(STAGES[step.stage] ?? capital(step.stage), !step.role && usage && cost(usage));
}

function actionsOf({ summary, writes, counterexamples }) {
  const { pid, status, resumable, question, files, applied } = summary;
  return [
    status === "running" && "Pause",
    (status === "paused" || (resumable && !question)) && "Resume",
    pid && "Stop",
    !pid && !applied && files.length > 0 && (status === "passed" ? "Apply" : "Apply anyway"),
    counterexamples > 0 && writes.length === 1 && "Keep counterexamples as tests",
    !pid && applied && "Undo",
  ].filter(Boolean);
}

const button = (name) => el(PRIMARY.includes(name) ? "button.primary" : "button", name);
