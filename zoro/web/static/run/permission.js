// The changes to tests that a stopped run has no permission for, and the user's yes.

import { drawer, el } from "../lib/dom.js";
import { form } from "../lib/form.js";
import { findingList } from "./findings.js";

export const needsPermission = (finding) => finding.blocking && finding.tests?.length > 0;

export function permission(run) {
  const element = el("div.slot");
  const draw = drawer(element);
  function update() {
    const { pid, applied } = run.summary;
    const open = pid || applied ? [] : (run.report?.findings.filter(needsPermission) ?? []);
    draw(open.length > 0 && run.latest.finished.seq, () => open.length > 0 && allowForm(run, open));
  }
  return { element, update };
}

function allowForm(run, findings) {
  return form(
    ".card.callout.warning",
    () => run.act("allow"),
    el("h2", "Are these tests meant to change?"),
    findingList(findings),
    el("div", el("button.primary", "Allow and judge again")),
  );
}
