// How each event looks in a role's lane.

import { badge, block, bullets, el, folded } from "../lib/dom.js";
import { capital, count, duration, firstFew, joined, number } from "../lib/words.js";
import { rulingBadge } from "./findings.js";

const LISTED = 5;
const IMPLIED_ROLES = {
  disputed: "mentor",
  inquiry: "mentor",
  task_ran: "executor",
  skipped: "executor",
  reminded: "executor",
};

/** The lane that an event belongs in, if any. */
export function roleOf(event) {
  if (event.kind === "judged") return event.review ? "mentor" : event.findings.some(blocks) && "executor";
  if (event.kind === "lookup") return !event.asked.every(isQuestion) && "executor";
  return event.kind in KINDS && (event.role ?? event.asker ?? IMPLIED_ROLES[event.kind]);
}

export const message = (event) => KINDS[event.kind](event);

const blocks = (finding) => finding.blocking;
const isQuestion = (asked) => asked.startsWith("ASK:"); // which has an event of its own
const roundOf = ({ round }) => (round ? `Round ${round}` : "At the start");
const bubble = (kind, head, ...body) => el(`div.bubble.${kind}`, el("div.row", head), body);
const prose = (text) => el("p.prose", text);

function reply(event) {
  const tokens = `${count(event.prompt_tokens, "token")} in, ${number(event.reply_tokens)} out`;
  const facts = el("span.muted", joined(tokens, duration(event.seconds)));
  // The mentor answers in JSON, which the ruling that follows puts into words.
  if (event.role === "mentor") return folded(["Reply · ", facts], () => block(event.text));
  const edited = event.files.length > 0 && prose(`Edited ${firstFew(event.files.map((file) => file.path))}`);
  return bubble("said", [el("strong", roundOf(event)), facts], block(event.text || "(empty)"), edited);
}

function judged(event) {
  const open = event.findings.filter(blocks);
  const items = open.slice(0, LISTED).map((finding) => finding.message);
  if (open.length > LISTED) items.push(`and ${open.length - LISTED} more`);
  const list = bullets(items);
  const tally = `${capital(event.stage)}: ${count(open.length, "finding")}`;
  if (!event.review) return bubble("checked", badge(tally, "bad"), list);
  const { feedback } = event.review;
  return bubble("said", [el("strong", roundOf(event)), rulingBadge(event.review)], list, feedback && prose(feedback));
}

function disputed({ test, reason, upheld, ruling }) {
  const head = el("strong", upheld ? "Disputed test dropped" : "Disputed test kept");
  return bubble("said", head, el("code", test), prose(`Executor: ${reason}`), prose(ruling));
}

function taskRan({ name, command, ok, output, paths }) {
  const head = [badge(`Task ${ok ? "ran" : "failed"}: ${name}`, ok ? "good" : "bad"), el("code", command)];
  const wrote = paths.length > 0 && prose(`Wrote ${firstFew(paths)}`);
  return bubble("checked", head, wrote, output && folded("Output", () => block(output), !ok));
}

/** Its `receipt` is filled in by the lane, as the message is read. */
function usersMessage(event) {
  event.receipt ??= el("span.muted");
  return bubble("mine", [el("strong", "You"), event.receipt], prose(event.text));
}

const KINDS = {
  prompt: (event) => folded(joined("Prompt", roundOf(event).toLowerCase()), () => block(event.text)),
  lookup: (event) => folded(`Result of ${event.asked.join(", ")}`, () => block(event.result)),
  inquiry: ({ action, text }) => bubble("checked", badge(action === "retry" ? "Second try" : "Look-up"), prose(text)),
  question: (event) => bubble("said", el("strong", "Question"), prose(event.text)),
  answer: (event) => bubble("mine", el("strong", "Your answer"), prose(event.text)),
  message: usersMessage,
  task_ran: taskRan,
  skipped: ({ asked }) => bubble("checked", badge("Skipped"), prose(asked.join("\n"))),
  reminded: ({ paths }) => bubble("checked", badge("Sent back"), prose(`The need names ${firstFew(paths)}.`)),
  reply,
  judged,
  disputed,
};
