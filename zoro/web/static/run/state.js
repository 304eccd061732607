// A run's events, sorted into what the web UI shows.

import { post } from "../lib/api.js";

const AFTER_TESTS = ["step", "prompt", "judged", "task_ran", "attached", "finished", "rejudged"];
const AFTER_A_CALL = ["step", "prompt", "reply"];

export class RunState {
  seq = 0;
  unseen = []; // the events that no part has drawn yet
  latest = {}; // the last event of each kind
  rounds = new Map();
  tokens = {}; // by role
  writes = []; // those that have not been undone
  messages = []; // the user's, each with whether a model has `read` it

  constructor(id) {
    this.id = id;
  }

  take({ summary, usage, counterexamples, events }) {
    this.summary = summary;
    this.usage = usage;
    this.counterexamples = counterexamples;
    for (const event of events) this.#note(event);
  }

  /** The step that is under way, if one is. */
  get step() {
    const { step, attached } = this.latest;
    return this.summary.ticking && step?.seq > attached.seq ? step : null;
  }

  /** How far the tests have come, while they run for a step or before an Apply. */
  get progress() {
    const { testing } = this.latest;
    return this.#isLater(testing, AFTER_TESTS) && (this.summary.ticking || this.acting) ? testing : null;
  }

  /** Why the call that is under way had to be tried again, if it had. */
  get retrying() {
    const { retrying } = this.latest;
    return this.step && this.#isLater(retrying, AFTER_A_CALL) ? retrying : null;
  }

  /** What the run came to; null while it runs, and after it was killed. */
  get report() {
    const { finished, attached } = this.latest;
    return finished?.seq > (attached?.seq ?? 0) ? finished.report : null;
  }

  async act(action, body) {
    this.acting = true;
    try {
      return await post(`runs/${this.id}/${action}`, body);
    } finally {
      this.acting = false;
    }
  }

  #isLater(event, kinds) {
    return kinds.every((kind) => event?.seq > (this.latest[kind]?.seq ?? 0));
  }

  #note(event) {
    this.seq = event.seq;
    this.unseen.push(event);
    this.latest[event.kind] = event;
    if (event.kind === "answer") {
      event.asker = this.latest.question?.role;
    } else if (event.kind === "message") {
      this.messages.push(event);
    } else if (event.kind === "heard") {
      for (const message of this.messages.slice(0, event.messages)) message.read ||= message.role === event.role;
    } else if (event.kind === "applied") {
      this.writes.push(event);
    } else if (event.kind === "undone") {
      this.writes = [];
    } else if (event.kind === "reply") {
      this.tokens[event.role] = (this.tokens[event.role] ?? 0) + event.prompt_tokens + event.reply_tokens;
    } else if (["candidate", "judged", "round_ended"].includes(event.kind)) {
      this.#noteInRound(event);
    }
  }

  #noteInRound(event) {
    const round = this.rounds.get(event.round) ?? { number: event.round, judged: {} };
    this.rounds.set(event.round, round);
    round.seq = event.seq;
    round.candidate = this.latest.candidate;
    round.ended = event.kind === "round_ended" ? event : null;
    if (event.kind === "judged") round.judged[event.stage] = event;
    round.findings = round.ended?.report.findings ?? Object.values(round.judged).flatMap((one) => one.findings);
    for (const result of ["tests", "behaviour", "review"]) {
      round[result] = event[result] ?? event.report?.[result] ?? round[result];
    }
    // Which lines ran is known only for the code that the tests saw.
    round.lines = event.kind === "candidate" ? [] : ((event.tests ?? event.report?.tests)?.lines ?? round.lines);
  }
}
