"""A need goes through every stage of the loop, in an Express service in TypeScript."""

import json

from tests.support.loops import MODELS, edit, events, file, generate
from tests.support.reviews import YES, objection
from tests.support.sandboxed import link_node_packages, needs_node
from tests.support.typescript import tsconfig
from zoro.api.runs import Runs
from zoro.history import events as ev

POLICY = f"""{MODELS}
project_rules:
  project_conventions:
    - rule: use_http_client
      paths: ["src/routes/**"]
      forbid_call: fetch
      message: Call other services through getJson
    - rule: extend_base_model
      paths: ["src/models/**"]
      base_class: BaseModel
    - rule: wrap_responses
      paths: ["src/routes/**"]
      match: $RESPONSE.json($BODY)
      language: typescript
      message: Answer through respond()
"""
APP = """import express from "express";
import { respond } from "./respond";

export const app = express();
app.get("/health", (_request, response) => respond(response, 200, "up"));
"""
CLIENT = """import { app } from "../src/app";

export async function get(path: string) {
  const server = app.listen(0);
  const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`);
  server.close();
  return { status: response.status, body: await response.json() };
}
"""
SERVICE = {
    "zoro.yaml": POLICY,
    ".gitignore": "node_modules\n",
    "package.json": json.dumps(
        {
            "scripts": {"test": "vitest run"},
            "dependencies": {"express": "5"},
            "devDependencies": {"typescript": "5", "vitest": "3"},
        }
    ),
    "tsconfig.json": tsconfig(include=["src"]),
    "src/outside.d.ts": """
        declare function fetch(url: string): Promise<{ json(): Promise<unknown> }>;
        declare module "express" {
          export interface Response {
            status(code: number): Response;
            json(body: unknown): void;
          }
          export interface Request {
            params: Record<string, string>;
          }
          type Handler = (request: Request, response: Response) => unknown;
          export default function express(): { get(path: string, handler: Handler): void };
        }
    """,
    "src/app.ts": APP,
    "src/base.ts": "export class BaseModel {}\n",
    "src/http.ts": """
        export async function getJson(url: string): Promise<unknown> {
          return (await fetch(url)).json();
        }
    """,
    "src/respond.ts": """
        import type { Response } from "express";

        export function respond(response: Response, status: number, data: unknown): void {
          response.status(status).json({ data });
        }
    """,
    "test/client.ts": CLIENT,
    "test/health.test.ts": """
        import { expect, test } from "vitest";
        import { get } from "./client";

        test("is up", async () => {
          expect((await get("/health")).body).toEqual({ data: "up" });
        });
    """,
}
NEED = "GET /stock/:id gives an item from the warehouse's API, and 404 for one that it lacks"
ITEM = "export class Item {\n  constructor(readonly fields: unknown) {}\n}\n"
BASED_ITEM = """import { BaseModel } from "../base";

export class Item extends BaseModel {
  constructor(readonly fields: unknown) {
    super();
  }
}
"""
CARELESS = """import type { Request, Response } from "express";
import { Item } from "../models/item";

export async function stock(request: Request, response: Response): Promise<void> {
  const found = await fetch(`http://warehouse/${request.param.id}`);
  response.json(new Item(found));
}
"""
ALWAYS_FOUND = "respond(response, 200, new Item(found));"
CONVENTIONAL = f"""import type {{ Request, Response }} from "express";
import {{ getJson }} from "../http";
import {{ Item }} from "../models/item";
import {{ respond }} from "../respond";

export async function stock(request: Request, response: Response): Promise<void> {{
  const found = await getJson(`http://warehouse/${{request.params.id}}`);
  {ALWAYS_FOUND}
}}
"""
COUNTEREXAMPLE = """import { expect, test, vi } from "vitest";
import { get } from "./client";

vi.mock("../src/http", () => ({ getJson: async () => null }));

test("an unknown item is not found", async () => {
  expect((await get("/stock/7")).status).toBe(404);
});
"""
ROUTE = "src/routes/stock.ts"


@needs_node
def test_conventions_and_a_counterexample_shape_a_new_route(repo, chat):
    link_node_packages(repo)
    repo.commit(SERVICE)
    routed = APP.replace("\n\n", '\nimport { stock } from "./routes/stock";\n\n')
    routed += 'app.get("/stock/:id", stock);\n'
    guarded = f"if (!found) return respond(response, 404, null);\n  {ALWAYS_FOUND}"
    chat.says(
        "executor",
        file("src/app.ts", routed) + file("src/models/item.ts", ITEM) + file(ROUTE, CARELESS),
        file("src/models/item.ts", BASED_ITEM) + file(ROUTE, CONVENTIONAL),
        edit(ROUTE, f"  {ALWAYS_FOUND}", f"  {guarded}"),
    )
    issue = objection(
        "An unknown item gives 200", path=ROUTE, quote=ALWAYS_FOUND, counterexample=COUNTEREXAMPLE
    )
    chat.says("mentor", issue, YES)

    report = generate(repo, NEED)

    first, second, third = (ended.report.blocking for ended in events(repo, ev.RoundEnded))
    conventions = {"use_http_client", "extend_base_model", "wrap_responses"}
    assert {finding.rule for finding in first} == {*conventions, "tsc/TS2551"}
    assert [finding.evidence for finding in second] == ["reproduced"]
    assert "expected 200 to be 404" in second[0].proof.output
    assert not third
    assert report.run.stop_reason == "passed"
    assert guarded in repo.read(ROUTE)
    with Runs(repo.root) as runs:
        (kept,) = runs.apply(counterexamples=True)
    assert kept.startswith("test/counterexample_")
    assert repo.read(kept).strip() == COUNTEREXAMPLE.strip()
