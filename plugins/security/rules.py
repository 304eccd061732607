"""The rules `security/eval`, `security/sql` and `security/shell`."""

from collections.abc import Iterable

from zoro import Context, Example, Plugin, Problem
from zoro.plugins.syntax import BRACED, SCRIPTS


class Eval(Plugin):
    """Text that is run as code, by `eval`, `new Function`, `vm` or a timer that is given a string.

    Whoever controls the text controls the process. A constant text is left alone. In a test, the
    finding is a warning.
    """

    rule = "security/eval"
    paths = SCRIPTS
    valid = [Example("export const parse = (text) => JSON.parse(text);\n", path="parse.js")]
    invalid = [Example("export const parse = (text) => eval(text);\n", path="parse.js")]

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        from zoro.plugins.security.evaluating import problems

        return problems(context)


class Sql(Plugin):
    """SQL built from strings.

    A quote in a value ends the string, and what follows runs as SQL. Tagged templates, constants,
    placeholders and escaped values are left alone. The finding is a warning in a test, for a value
    that is a number in Go or Java or was validated first, and for the name of a table or a column
    that is no parameter of the function.
    """

    rule = "security/sql"
    paths = BRACED
    valid = [
        Example(
            'const find = (db, id) => db.query("SELECT name FROM users WHERE id = ?", [id]);\n',
            path="users.js",
        ),
    ]
    invalid = [
        Example(
            "const find = (db, id) => db.query(`SELECT name FROM users WHERE id = ${id}`);\n",
            path="users.js",
        ),
        Example(
            "package users\n\nfunc Delete(db *sql.DB, id string) {\n"
            '\tdb.Exec("DELETE FROM users WHERE id = " + id)\n}\n',
            path="users.go",
        ),
    ]

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        from zoro.plugins.security.sql import problems

        return problems(context)


class Shell(Plugin):
    """A shell command built from strings.

    The shell reads `;` and `$( )` in any value that is put into the command. This covers `sh -c`
    however it is started, Node's `exec` and `shell: true`, and Java's `Runtime.exec` with one
    string. Constants and quoted values are left alone. The finding is a warning in a test, for a
    value from the program's own settings, and for a command that is handed on whole.
    """

    rule = "security/shell"
    paths = BRACED
    valid = [
        Example(
            'import { execFile } from "node:child_process";\n\n'
            'export const list = (folder) => execFile("ls", ["--", folder]);\n',
            path="list.js",
        ),
    ]
    invalid = [
        Example(
            'import { exec } from "node:child_process";\n\n'
            "export const list = (folder) => exec(`ls ${folder}`);\n",
            path="list.js",
        ),
        Example(
            "class Disk {\n  Process list(String folder) throws Exception {\n"
            '    return new ProcessBuilder("sh", "-c", "ls " + folder).start();\n  }\n}\n',
            path="Disk.java",
        ),
    ]

    def check(self, code: str, context: Context) -> Iterable[Problem]:
        from zoro.plugins.security.shell import problems

        return problems(context)
