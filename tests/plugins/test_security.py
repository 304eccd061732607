import pytest

from tests.support.builtins import problems_in
from zoro.plugins.security.rules import Eval, Shell, Sql
from zoro.policy.likely import LikelyProblem

ERROR, WARNING, NONE = ["error"], ["warning"], []
AROUND = {
    "ts": (
        'import cp, { exec, execFile, spawn } from "node:child_process";\n'
        'import { TABLE, base } from "./settings";\n'
        "async function f(db, req, id: string, ids: string[], way: 'asc' | 'desc') {\nBODY\n}\n"
    ),
    "go": (
        'package a\n\nimport ("fmt"; "os/exec"; "strings")\n\nconst table = "users"\n\n'
        "func (s *Store) F(r *http.Request, id string, n int, ids []string) {\nBODY\n}\n"
    ),
    "java": (
        'class A {\n  static final String BASE = "SELECT a FROM t WHERE id = ";\n'
        "  void f(Statement db, String id, int n, List<String> ids) {\nBODY\n}\n}\n"
    ),
}


def levels(plugin, suffix, body, folder=""):
    found = problems_in(plugin, AROUND[suffix].replace("BODY", body), f"{folder}a.{suffix}")
    return ["warning" if isinstance(problem, LikelyProblem) else "error" for problem in found]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("eval(id)", ERROR),
        ("window.eval(req.body.code)", ERROR),
        ("(0, eval)(id)", ERROR),
        ("new Function('row', `return ${id}`)", ERROR),
        ("setTimeout('show(' + id + ')', 1)", ERROR),
        ("require('vm').runInNewContext(id, {})", ERROR),
        ("eval(base)", WARNING),
        ("Function('return this')(); eval('require')", NONE),
        ("db.eval(id); setTimeout(req, 1); setTimeout('tick()', 1)", NONE),
        ("const Function = db.make; Function(id)", NONE),
    ],
)
def test_eval(body, expected):
    assert levels(Eval, "ts", body) == expected


@pytest.mark.parametrize(
    ("suffix", "body", "expected"),
    [
        ("ts", "db.query(`SELECT a FROM t WHERE id = ${id}`)", ERROR),
        ("ts", 'const q = "select a from t where b like \'%" + req.query.b + "%\'"', ERROR),
        ("ts", "db.run(`\n  INSERT INTO t (a, b)\n  VALUES (1, ${db.next()})`)", ERROR),
        ("ts", "db.query(`DROP TABLE ${id}`)", WARNING),
        ("ts", "db.query(`REPLACE INTO t VALUES (${id})`)", ERROR),
        ("ts", "db.query(`DELETE FROM t WHERE id IN (${ids.join(',')})`)", ERROR),
        ("ts", "db.query(`DELETE FROM t WHERE id IN (${ids.map((i) => `'${i}'`).join()})`)", ERROR),
        ("ts", "let q = 'SELECT a FROM t'; q += ` ORDER BY ${req.query.sort}`", ERROR),
        ("ts", "let q = 'SELECT a FROM t WHERE 1'; q += ` and b = '${id}'`", ERROR),
        ("ts", "const q = 'SELECT a FROM t WHERE id = '; db.query(q + id)", ERROR),
        ("ts", "db.query(['SELECT a FROM t WHERE id =', id].join(' '))", ERROR),
        ("ts", "db.query('UPDATE t SET a = '.concat(id))", ERROR),
        ("ts", "db.query(require('util').format('UPDATE t SET a = %s', id))", ERROR),
        ("ts", "db('t').whereRaw(`lower(a) = '${id}'`)", ERROR),
        ("ts", "db.query(`SELECT * FROM ${id}`)", ERROR),
        (
            "ts",
            "const all = []; all.push(`a = '${id}'`); db.query(`SELECT a FROM t ${all.join()}`)",
            ERROR,
        ),
        ("ts", "db.query(`SELECT a FROM ${this.table} WHERE id = ?`)", WARNING),
        ("ts", "db.query(`SELECT a FROM t LIMIT ${Number(id)}`)", WARNING),
        ("ts", "db.query(`SELECT a FROM t ORDER BY a ${way}`)", WARNING),
        ("ts", "if (KEYS.includes(id)) db.query(`SELECT a FROM t ORDER BY ${id}`)", WARNING),
        ("ts", "db.query(`SELECT a FROM t WHERE ${id}`)", WARNING),
        ("ts", "db.query(`SELECT a FROM t ORDER BY ${db.sort}`)", ERROR),
        ("ts", "db.query(`SELECT a FROM t ORDER BY ${this.sort} LIMIT ${+id}`)", WARNING),
        ("ts", "db.query(`INSERT INTO t VALUES ${ids.map((i) => `('${i}')`).join()}`)", ERROR),
        ("ts", "db.query(`INSERT INTO t VALUES (now(), ${id})`)", ERROR),
        ("ts", "db.query(`DELETE FROM t WHERE id IN (${ids.map((_, i) => `$${i + 1}`)})`)", NONE),
        ("ts", "db.query(`DELETE FROM t WHERE id IN (${ids.map((_, i) => `:n${i}`)})`)", WARNING),
        ("ts", "raw(id); draw(`x = ${id}`)", NONE),
        ("ts", "let q = 'SELECT a FROM t WHERE id = '; q += id", ERROR),
        ("ts", "let q = 'SELECT a FROM t WHERE id = '; other += id", NONE),
        ("go", 'q := "SELECT a FROM t WHERE id = "\nq += id', ERROR),
        ("go", 'b.WriteString("SELECT a FROM t ORDER BY ")\nb.WriteString(id)', ERROR),
        ("java", 'q.append(" AND b = \'"); q.append(id).append("\'");', ERROR),
        ("go", 'in := Login{}\nDecode(&in)\nq := "DELETE FROM t WHERE a = " + in.Name', ERROR),
        ("go", 'name := ""\nScan(&name)\nq := "DELETE FROM t WHERE a = " + name', ERROR),
        ("ts", "const f = {}; fill(f); db.query(`DELETE FROM t WHERE a = ${f.a}`)", ERROR),
        ("ts", "const f = { a: 1 }; f.a = id; db.query(`DELETE FROM t WHERE a = ${f.a}`)", ERROR),
        ("ts", "db.query(`DELETE FROM t WHERE a = ${db.SKU}`)", ERROR),
        ("ts", "const { SKU } = db; db.query(`DELETE FROM t WHERE a = ${SKU}`)", ERROR),
        ("ts", "db.query(`DELETE FROM t WHERE a = ${base.SKU} OR b = ${Kind.NEW}`)", NONE),
        ("ts", "invalidateCache(id); db.query(`DELETE FROM t WHERE a = ${id}`)", ERROR),
        ("ts", "validateId(id); db.query(`DELETE FROM t WHERE a = ${id}`)", WARNING),
        ("ts", "if (seen.has(id)) return; db.query(`DELETE FROM t WHERE a = ${id}`)", ERROR),
        ("ts", "if (!seen.has(id)) db.query(`DELETE FROM t WHERE a = ${id}`)", ERROR),
        ("ts", "if (!KEYS.has(id)) return; db.query(`SELECT a FROM t ORDER BY ${id}`)", WARNING),
        ("ts", "db.query(`SELECT a FROM t ORDER BY ${KEYS.has(id) ? id : 'a'}`)", WARNING),
        (
            "go",
            'if _, ok := keys[id]; !ok { return }\nq := "SELECT a FROM t ORDER BY " + id',
            WARNING,
        ),
        ("ts", "db.sql`SELECT a FROM t WHERE id = ${id}`", NONE),
        ("ts", "db.query(`SELECT a FROM ${TABLE} WHERE id = ${db.escape(id)}`)", NONE),
        ("ts", "db.query(`SELECT a FROM t WHERE id IN (${ids.map(() => '?').join(',')})`)", NONE),
        ("ts", "db.query(`SELECT a FROM t ORDER BY a ${id === 'up' ? 'ASC' : 'DESC'}`)", NONE),
        ("ts", "const by = { a: 'a' }; db.query(`SELECT a FROM t ORDER BY ${by[id]}`)", NONE),
        ("ts", "for (const t of ['a', 'b']) db.query(`DELETE FROM ${t}`)", NONE),
        ("ts", "let q = 'SELECT a FROM t WHERE 1'; q += ` AND b = $${ids.push(id)}`", NONE),
        ("ts", "show(`Select a file from ${id}`); show(`Delete from ${id}?`)", NONE),
        ("ts", "console.log(`SELECT a FROM t WHERE id = ${id}`)", NONE),
        ("ts", "get(`/items?select=a&where=${id}`); ids.push(`limit = ${id}`)", NONE),
        ("go", "s.db.Query(fmt.Sprintf(\"SELECT a FROM %s WHERE b = '%s'\", table, id))", ERROR),
        ("go", 's.db.Exec("DELETE FROM t WHERE id = " + r.FormValue("id"))', ERROR),
        ("go", 's.db.Where("name = \'" + id + "\'").Find(&all)', ERROR),
        ("go", 's.db.Exec("DELETE FROM t WHERE id IN (" + strings.Join(ids, ",") + ")")', ERROR),
        ("go", 's.db.Exec("DELETE FROM t WHERE id = " + fmt.Sprint(n))', WARNING),
        ("go", 's.db.Exec("DELETE FROM " + s.table + " WHERE id = ?", id)', WARNING),
        ("go", 's.db.Exec("DELETE FROM " + table + " WHERE id = ?", id)', NONE),
        ("go", 's.db.Exec(fmt.Sprintf("DELETE FROM t WHERE id = $%d", n))', NONE),
        (
            "go",
            'var marks []string\nfor range ids { marks = append(marks, "?") }\n'
            's.db.Exec("DELETE FROM t WHERE id IN (" + strings.Join(marks, ",") + ")")',
            NONE,
        ),
        ("java", "db.executeQuery(BASE + id);", ERROR),
        ("java", "db.execute(String.format(\"UPDATE t SET a = '%s'\", id));", ERROR),
        ("java", 'db.execute("""\n  DELETE FROM t WHERE a = \'%s\'""".formatted(id));', ERROR),
        ("java", 'var q = new StringBuilder(BASE); q.append(" AND b = \'").append(id);', ERROR),
        ("java", 'em.createQuery("from User u where u.name = \'" + id + "\'");', ERROR),
        ("java", 'db.execute("SELECT a FROM t ORDER BY " + SORTS.get(id));', NONE),
        ("java", "db.executeQuery(BASE + n);", WARNING),
        ("java", 'db.prepare(BASE + "?" + " AND b = ?");', NONE),
        ("java", 'db.prepare(BASE + String.join(",", Collections.nCopies(n, "?")));', NONE),
    ],
)
def test_sql(suffix, body, expected):
    assert levels(Sql, suffix, body) == expected


@pytest.mark.parametrize(
    ("suffix", "body", "expected"),
    [
        ("ts", "exec('ls ' + id)", ERROR),
        ("ts", "const line = `git log ${id}`; cp.execSync(line)", ERROR),
        ("ts", "const run = promisify(exec); await run(`ls ${id}`)", ERROR),
        ("ts", "const { exec: run } = require('child_process'); run(`ls ${id}`)", ERROR),
        ("ts", "exec(req.body.command)", ERROR),
        ("ts", "spawn('ls', [id], { shell: true })", ERROR),
        ("ts", "spawn('/bin/sh', ['-c', `ls ${id}`])", ERROR),
        ("ts", "exec(id)", WARNING),
        ("ts", "exec(`ls ${base}`)", WARNING),
        ("ts", "exec('ls'); exec(`ls ${__dirname} ${quote(id)}`)", NONE),
        ("ts", "/a/.exec('a' + id); db.exec('ls ' + id); execFile('ls', ['a/' + id])", NONE),
        ("ts", "spawn('git', ['-c', `user.name=${id}`]); spawn('sh', ['-c', 'ls $0', id])", NONE),
        ("go", 'exec.Command("sh", "-c", "ls "+id)', ERROR),
        (
            "go",
            'line := fmt.Sprintf("ls %s", id)\nexec.CommandContext(c, "bash", "-c", line)',
            ERROR,
        ),
        ("go", 'args := []string{"sh", "-c", "ls " + id}', ERROR),
        ("go", 'exec.Command("sh", "-c", id)', WARNING),
        ("go", 'exec.Command("ls", "a/"+id); exec.Command("sh", "-c", "ls "+table)', NONE),
        ("java", 'Runtime.getRuntime().exec("ping " + id);', ERROR),
        ("java", 'Runtime rt = get(); String line = "ping " + id; rt.exec(line);', ERROR),
        ("java", 'Runtime.getRuntime().exec(new String[] {"sh", "-c", "ls " + id});', ERROR),
        ("java", 'new ProcessBuilder("cmd.exe", "/c", "dir " + id).start();', ERROR),
        ("java", 'Runtime.getRuntime().exec(new String[] {"ls", "a/" + id});', NONE),
    ],
)
def test_shell(suffix, body, expected):
    assert levels(Shell, suffix, body) == expected


def test_in_a_test_it_is_a_warning():
    assert levels(Eval, "ts", "eval(id)", folder="tests/") == WARNING


def test_a_very_long_expression_is_followed():
    body = "db.query('SELECT a FROM t WHERE id = '" + " + '1'" * 1500 + " + id)"
    assert levels(Sql, "ts", body) != NONE
