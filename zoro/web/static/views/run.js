// One run, live. Each part gets the state of the run and the events that are new.

import { get, poll } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { changes } from "../run/changes.js";
import { decision } from "../run/decision.js";
import { header } from "../run/header.js";
import { journal } from "../run/journal.js";
import { lanes } from "../run/lanes.js";
import { outcome, secondLook } from "../run/outcome.js";
import { question } from "../run/question.js";
import { rating } from "../run/rating.js";
import { RunState } from "../run/state.js";

const POLL_MS = 400;

export function showRun(root, signal, id) {
  const run = new RunState(id);
  const parts = [header, question, decision, outcome, secondLook, lanes, changes, rating, journal].map((part) =>
    part(run),
  );
  const draw = (events) => parts.forEach((part) => part.update(events));
  addEventListener("connection", () => root.firstChild && draw([]), { signal });
  poll(async () => {
    const update = await get(`runs/${id}?after=${run.seq}`);
    if (signal.aborted) return 0;
    run.take(update);
    if (update.more) return 0;
    if (!root.firstChild)
      fill(
        root,
        parts.map((part) => part.element),
      );
    draw(run.unseen.splice(0));
    return POLL_MS;
  }, signal);
}
