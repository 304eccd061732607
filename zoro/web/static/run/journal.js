// What Zoro and the user did, in order.

import { el } from "../lib/dom.js";
import { RATINGS, clock, count, firstFew, joined, statusOf, withoutFlags } from "../lib/words.js";
import { feed } from "./feed.js";

const CONTROLS = { pause: "Paused", continue: "Resumed", stop: "Asked to stop" };
const TOPICS = {
  plan: "the plan",
  tests: "changed tests",
  paths: "protected files",
  write: "writing the files",
  counterexamples: "keeping counterexamples",
};
const LINES = {
  started: ({ request }) => joined("Started", request.skills.length > 0 && `skills: ${request.skills.join(", ")}`),
  step: ({ round, stage }) => (round ? `Round ${round}: ${stage}` : `At the start: ${stage}`),
  note: ({ text }) => withoutFlags(text),
  retrying: ({ text }) => text,
  planned: ({ card }) => `Plan:\n${card}`,
  tests_written: ({ paths }) => `The tester wrote ${paths.join(", ")}`,
  recalled: ({ memories }) => memories.length > 0 && `Remembered:\n${memories.join("\n")}`,
  allowed: ({ allow }) => `You allowed ${allow.join(", ")}`,
  control: ({ action, asking }) => asking || CONTROLS[action],
  asking: ({ topic }) => `Asked you about ${TOPICS[topic]}`,
  decided: ({ agreed, text }) => joined(`You said ${agreed ? "yes" : "no"}`, text),
  held: ({ paths }) => `Held back the edits to ${firstFew(paths)}`,
  continued: ({ run }) => `Continues run ${run}`,
  amended: ({ models, max_rounds }) =>
    joined("Changed to", Object.values(models).join(" + "), count(max_rounds, "round")),
  task_ran: ({ name, ok }) => `Task ${name} ${ok ? "ran" : "failed"}`,
  rejudged: () => "Your files had changed, so the rules and the tests ran again",
  dismissed: () => "Dismissed",
  finished: ({ report }) => `Ended: ${endingOf(report.run).toLowerCase()}`,
  applied: ({ files }) => `Wrote ${firstFew(files.map((file) => file.path))}`,
  undone: ({ paths }) => `Took back ${firstFew(paths)}`,
  rated: ({ rating, comment }) => joined(`Rated: ${RATINGS[rating].toLowerCase()}`, comment),
};

/** A review fails with no round used. */
function endingOf(run) {
  if (run?.stop_reason === "rounds" && run.rounds === 0) return "Failed";
  return statusOf(run?.stop_reason ?? "interrupted")[0];
}

const lineOf = (event) => LINES[event.kind]?.(event);

export function journal() {
  const lines = feed("Log", (event) => [el("time.muted", clock(event.time)), el("span.prose", lineOf(event))]);
  let last;
  // A role's look-ups and second tries repeat its step.
  function isNews(event) {
    const line = lineOf(event);
    if (!line || (event.kind === "step" && line === last)) return false;
    last = line;
    return true;
  }
  return {
    element: el("section.card.journal", el("h2", "Log"), lines.element),
    update: (events) => lines.push(events.filter(isNews)),
  };
}
