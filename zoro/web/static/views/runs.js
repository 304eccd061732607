// The project's runs, wherever they were started.

import { get, isConnected, poll, post } from "../lib/api.js";
import { badge, drawer, el, fill, heading } from "../lib/dom.js";
import { buttons } from "../lib/form.js";
import { RATINGS, count, joined, moment, runBadge, titleOf } from "../lib/words.js";

const PAGE = 50;
const POLL_MS = 2000;

export function showRuns(root, signal) {
  let limit = PAGE;
  const older = el("button", { hidden: true, onclick: () => ((limit += PAGE), list.refresh()) }, "Show older runs");
  const list = liveList(signal, empty, async () => {
    const { runs, total } = await get(`runs?limit=${limit}`);
    older.hidden = total <= runs.length;
    return runs;
  });
  fill(root, heading("Runs"), list.element, el("div", older));
}

export const empty = () => el("p.card.empty", "No runs yet. ", el("a", { href: "#/" }, "Start one"), ".");

export function unfinished(signal) {
  const list = liveList(
    signal,
    () => null,
    () => get("unfinished"),
  );
  return el("section.stack.unfinished", { ariaLabel: "Unfinished" }, el("h2", "Unfinished"), list.element);
}

/** Follows the runs that `load` gives until the view is left. */
function liveList(signal, whenEmpty, load) {
  const element = el("div");
  const draw = drawer(element);
  let runs;
  function show() {
    const list = () =>
      runs.length
        ? el(
            "ul.card.runs",
            runs.map((run) => row(run, refresh)),
          )
        : whenEmpty();
    if (runs) draw([runs, isConnected()], list);
  }
  async function refresh() {
    runs = (await load()).map(({ seconds, ...run }) => run);
    show();
    return POLL_MS;
  }
  addEventListener("connection", show, { signal });
  poll(refresh, signal);
  return { element, refresh };
}

function row(run, refresh) {
  const href = `#/runs/${run.id}`;
  const models = [run.models.executor, run.models.mentor].filter(Boolean).join(" + ");
  const rounds = !run.review_only && count(run.rounds, "round");
  return el(
    "li",
    el(
      "div.about",
      el("a", { href }, titleOf(run)),
      el("span.muted", joined(moment(run.started), models, rounds, count(run.tokens, "token"))),
    ),
    run.resumable && !run.dismissed && offers(run, href, refresh),
    run.rating && badge(RATINGS[run.rating]),
    run.applied && badge("Applied"),
    run.dismissed && badge("Dismissed"),
    run.pid && !isConnected() ? badge("Not connected") : runBadge(run),
  );
}

/** Only an interrupted run can go on as it is. Any other needs a look at why it stopped. */
function offers({ id, status, question, asking }, href, refresh) {
  const resume = () => post(`runs/${id}/resume`).then(() => (location.hash = href));
  const dismiss = () => post(`runs/${id}/dismiss`).then(refresh);
  return buttons(status === "interrupted" && !question && !asking && ["Resume", resume, { purpose: `resume ${id}` }], [
    "Dismiss",
    dismiss,
    { purpose: `dismiss ${id}` },
  ]);
}
