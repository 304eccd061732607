// How each event looks in a role's lane.

import { badge, block, el, folded } from "../lib/dom.js";
import { capital, count, duration, joined, number } from "../lib/words.js";
import { rulingBadge } from "./findings.js";

const LISTED = 5;

/** The lane that an event belongs in, if any. */
export function roleOf(event) {
  if (event.kind === "judged") return event.review ? "mentor" : event.findings.some(blocks) && "executor";
  if (event.kind === "lookup") return !event.asked.every(isQuestion) && "executor";
  const implied = { answer: event.asker, disputed: "mentor", inquiry: "mentor" };
  return event.kind in KINDS && (implied[event.kind] ?? event.role);
}

export const message = (event) => KINDS[event.kind](event);

const blocks = (finding) => finding.blocking;
const isQuestion = (asked) => asked.startsWith("ASK:"); // which has an event of its own
const roundOf = ({ round }) => (round ? `Round ${round}` : "Before round 1");
const bubble = (kind, head, ...body) => el(`div.bubble.${kind}`, el("div.row", head), body);
const prose = (text) => el("p.prose", text);

function reply(event) {
  const tokens = `${count(event.prompt_tokens, "token")} in, ${number(event.reply_tokens)} out`;
  const facts = el("span.muted", joined(tokens, duration(event.seconds)));
  // The mentor answers in JSON, which the ruling that follows puts into words.
  if (event.role === "mentor") return folded(["Reply · ", facts], () => block(event.text));
  const edited = event.files.length > 0 && prose(`Edited ${event.files.map((file) => file.path).join(", ")}`);
  return bubble("said", [el("strong", roundOf(event)), facts], block(event.text || "(empty)"), edited);
}

function judged(event) {
  const open = event.findings.filter(blocks);
  const items = open.slice(0, LISTED).map((finding) => finding.message);
  if (open.length > LISTED) items.push(`and ${open.length - LISTED} more`);
  const list =
    items.length > 0 &&
    el(
      "ul.prose",
      items.map((item) => el("li", item)),
    );
  const tally = `${capital(event.stage)}: ${count(open.length, "finding")}`;
  if (!event.review) return bubble("checked", badge(tally, "bad"), list);
  const { feedback } = event.review;
  return bubble("said", [el("strong", roundOf(event)), rulingBadge(event.review)], list, feedback && prose(feedback));
}

function disputed({ test, reason, upheld, ruling }) {
  const head = el("strong", upheld ? "Disputed test dropped" : "Disputed test kept");
  return bubble("said", head, el("code", test), prose(`Executor: ${reason}`), prose(ruling));
}

const KINDS = {
  prompt: (event) => folded(joined("Prompt", roundOf(event).toLowerCase()), () => block(event.text)),
  lookup: (event) => folded(`Result of ${event.asked.join(", ")}`, () => block(event.result)),
  inquiry: ({ action, text }) => bubble("checked", badge(action === "retry" ? "Second try" : "Look-up"), prose(text)),
  question: (event) => bubble("said", el("strong", "Question"), prose(event.text)),
  answer: (event) => bubble("mine", el("strong", "Your answer"), prose(event.text)),
  message: (event) => bubble("mine", el("strong", "You"), prose(event.text)),
  reply,
  judged,
  disputed,
};
