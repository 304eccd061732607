// Shows the view that the address names.

import { attempt, get, takeLostView, takeToken } from "./lib/api.js";
import { el, fill } from "./lib/dom.js";
import { useProject } from "./lib/kept.js";
import { showChange } from "./views/change.js";
import { showRun } from "./views/run.js";
import { showRuns } from "./views/runs.js";
import { showAgain, showFollowUp, showStart } from "./views/start.js";
import { showStats } from "./views/stats.js";

const VIEWS = [
  [/^#\/runs\/(\w+)$/, showRun],
  [/^#\/runs\/(\w+)\/continue$/, showFollowUp],
  [/^#\/runs\/(\w+)\/again$/, showAgain],
  [/^#\/runs$/, showRuns],
  [/^#\/change$/, showChange],
  [/^#\/stats$/, showStats],
  [/^/, showStart],
];

let shown = new AbortController();

async function route() {
  const isNewLink = takeToken();
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const root = el("div.view");
  const main = document.querySelector("main");
  fill(main, root);
  main.focus({ preventScroll: true });
  if (!(await attempt(nameProject, signal)) || signal.aborted) return;

  const lostView = takeLostView();
  if (isNewLink && lostView) history.replaceState(null, "", lostView);
  const address = location.hash || "#/";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === address ? "page" : null;
  }
  const [pattern, show] = VIEWS.find(([candidate]) => candidate.test(address));
  show(root, signal, ...pattern.exec(address).slice(1));
}

async function nameProject() {
  const { name, id } = await get("project");
  useProject(id);
  fill(document.querySelector("#project"), name);
}

addEventListener("hashchange", route);
route();
