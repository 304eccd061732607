// Written by `zoro init --agent opencode`. It runs the commands in ../zoro.json.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";

const EDITING_TOOLS = ["write", "edit", "multiedit", "apply_patch"];
const WORD = /(["'])(.*?)\1|\S+/g;

function runHook(name, event) {
  return new Promise((resolve, reject) => {
    const settings = JSON.parse(readFileSync(new URL("../zoro.json", import.meta.url), "utf8"));
    const { command, timeout = 60 } = settings.hooks[name][0];
    const options = { cwd: event.cwd, timeout: timeout * 1000, stdio: ["pipe", "pipe", "ignore"] };
    const [program, ...words] = Array.from(command.matchAll(WORD), (it) => it[2] ?? it[0]);
    const child = spawn(program, words, options);
    const printed = [];
    child.stdout.on("data", (data) => printed.push(data));
    child.stdin.on("error", () => child.kill());
    child.on("error", reject);
    child.on("close", (status) => {
      if (status === 0) resolve(Buffer.concat(printed).toString());
      else reject(new Error(`\`${command}\` ended with status ${status}`));
    });
    child.stdin.end(JSON.stringify({ hook_event_name: name, ...event }));
  }).then(JSON.parse);
}

export const Zoro = async ({ client, directory }) => {
  const turns = new Map(); // the turn at hand, for each session of the user's
  const parents = new Map(); // for each session of a subagent
  const stops = new Set();
  let hasNoScreen = false;

  const rootOf = (id) => (parents.has(id) ? rootOf(parents.get(id)) : id);

  async function tell(message) {
    if (hasNoScreen) process.stderr.write(`${message}\n`);
    else await client.tui.showToast({ body: { title: "Zoro", message, variant: "warning" } });
  }

  async function ask(name, id, fields = {}) {
    const reply = await runHook(name, { cwd: directory, session_id: rootOf(id), ...fields }).catch(
      (error) => ({ notice: `Zoro checked nothing: ${error.message}` }),
    );
    if (reply.notice) await tell(reply.notice);
    return reply.message;
  }

  async function judgeStop(id) {
    const turn = turns.get(id);
    let text = await ask("session.idle", id, { stop_hook_active: false });
    while (text && turns.get(id) === turn) {
      turn.demand = text;
      const body = { agent: turn.agent, model: turn.model, parts: [{ type: "text", text }] };
      const sent = await client.session.prompt({ path: { id }, body });
      if (sent.error || sent.data.info.error) return tell(text);
      text = await ask("session.idle", id, { stop_hook_active: true });
    }
  }

  return {
    "chat.message": async ({ sessionID: id }, { message, parts }) => {
      const isZoros = parts.some((part) => part.text && part.text === turns.get(id)?.demand);
      if (isZoros || parents.has(id)) return;
      const isFirst = !turns.has(id);
      turns.set(id, { agent: message.agent, model: message.model, isOver: false });
      if (isFirst) await ask("chat.message", id);
    },
    "tool.execute.after": async ({ tool, sessionID: id, args }, result) => {
      if (!EDITING_TOOLS.includes(tool)) return;
      const text = await ask("tool.execute.after", id, { tool_input: args });
      if (text) result.output += `\n\n${text}`;
    },
    event: async ({ event: { type, properties } }) => {
      const turn = turns.get(properties?.sessionID);
      if (type === "session.created" && properties.info.parentID) {
        parents.set(properties.info.id, properties.info.parentID);
      } else if (turn && type === "session.error") {
        turn.isOver = true; // as when the user interrupts it
      } else if (turn && type === "session.idle" && !turn.isOver) {
        turn.isOver = true;
        const stop = judgeStop(properties.sessionID).finally(() => stops.delete(stop));
        stops.add(stop);
      }
    },
    // `opencode run` waits for this before it exits, so a stop can still send the agent back.
    dispose: async () => {
      hasNoScreen = true;
      await Promise.allSettled(stops);
    },
  };
};
