// Findings, their proofs, and the mentor's ruling.

import { badge, block, el, folded } from "../lib/dom.js";
import { capital, joined, withoutFlags } from "../lib/words.js";

const AT_ONCE = 50;
const SEVERITY_TONES = { error: "bad", warning: "warning", info: "quiet" };
const RULING_TONES = { approved: "good", conditional: "warning", rejected: "bad" };
const EVIDENCE = { reproduced: "reproduced by a test", claimed: "claimed, not reproduced" };
const ON_OLD_CODE = {
  passes: "it passed before the change",
  "fails-otherwise": "it failed differently before the change",
  "fails-alike": "it failed the same way before the change",
  absent: "the code is new",
};
const DISMISSALS = {
  refuted: "its counterexample passes",
  "not-in-code": "the code that it quotes is not there",
  withdrawn: "the mentor took it back when its evidence failed",
  "by-user": "you dismissed it",
};

export const placeOf = ({ path, line }) => [path, line].filter(Boolean).join(":");

export const rulingBadge = ({ ruling, score }) => badge(`${capital(ruling)} · ${score}/10`, RULING_TONES[ruling]);

/** For findings that stand apart from their lines. */
export function findingList(findings) {
  const rest = findings.slice(AT_ONCE);
  return [
    findings.slice(0, AT_ONCE).map((finding) => findingCard(finding, true)),
    rest.length > 0 && folded(`${rest.length} more`, () => findingList(rest)),
  ];
}

export function findingCard(finding, apart = false) {
  const tone = SEVERITY_TONES[finding.severity];
  return el(
    `div.finding.${tone}`,
    el(
      "div.row",
      badge(finding.severity, tone),
      el("code", finding.rule),
      apart && el("code.muted", placeOf(finding)),
      el("span.muted", joined(EVIDENCE[finding.evidence], ON_OLD_CODE[finding.proof?.before])),
    ),
    el("p.prose", finding.message),
    apart && finding.excerpt && block(finding.excerpt),
    finding.difference && beforeAndAfter(finding.difference),
    finding.hint && el("p.prose.muted", hintOf(finding)),
    proofOf(finding),
  );
}

const hintOf = ({ rule, hint }) => (rule.startsWith("tests/") ? withoutFlags(hint) : hint);

function beforeAndAfter({ call, before, after }) {
  const part = (name, text) => el(`div.${name.toLowerCase()}`, el("dt.muted", name), el("dd", block(text)));
  return el("dl.difference", part("Call", call), part("Before", before), part("After", after));
}

const proofOf = ({ proof }) => proof && folded("Proof", () => [proof.test, proof.output].filter(Boolean).map(block));

export function reviewDetails({ requirements, dismissed, test_changes: allowed = [] }) {
  const item = (mark, text, remark, proof) =>
    el("li", mark, el("div", el("p.prose", text, " ", remark && el("span.muted", `(${remark})`)), proof));
  const items = [
    ...requirements.map(({ clause, met, evidence }) =>
      item(met ? badge("met", "good") : badge("unmet", "bad"), clause, evidence),
    ),
    ...allowed.map((test) => item(badge("may change", "good"), test, "the need asks for it")),
    ...dismissed.map((one) => item(badge("dismissed"), one.issue, DISMISSALS[one.why], proofOf(one))),
  ];
  return items.length > 0 && el("ul.weighed", items);
}
