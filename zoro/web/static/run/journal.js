// What Zoro and the user did, in order.

import { el } from "../lib/dom.js";
import { RATINGS, clock, joined, statusOf } from "../lib/words.js";
import { feed } from "./feed.js";

const CONTROLS = { pause: "Paused", continue: "Resumed", stop: "Asked to stop" };
const LINES = {
  started: ({ request }) => joined("Started", request.skills.length > 0 && `skills: ${request.skills.join(", ")}`),
  step: ({ round, stage }) => (round ? `Round ${round}: ${stage}` : `Before round 1: ${stage}`),
  note: ({ text }) => text,
  planned: ({ card }) => `Plan:\n${card}`,
  tests_written: ({ paths }) => `The tester wrote ${paths.join(", ")}`,
  recalled: ({ memories }) => memories.length > 0 && `Remembered:\n${memories.join("\n")}`,
  allowed: ({ allow }) => `You allowed ${allow.join(", ")}`,
  control: ({ action, asking }) => asking || CONTROLS[action],
  finished: ({ report }) => `Ended: ${statusOf(report.run?.stop_reason ?? "interrupted")[0].toLowerCase()}`,
  applied: ({ files }) => `Wrote ${files.map((file) => file.path).join(", ")}`,
  undone: ({ paths }) => `Took back ${paths.join(", ")}`,
  rated: ({ rating, comment }) => joined(`Rated: ${RATINGS[rating].toLowerCase()}`, comment),
};

const lineOf = (event) => LINES[event.kind]?.(event);

export function journal() {
  const lines = feed("Log", (event) => [el("time.muted", clock(event.time)), el("span.prose", lineOf(event))]);
  return {
    element: el("section.card.journal", el("h2", "Log"), lines.element),
    update: (events) => lines.push(events.filter(lineOf)),
  };
}
