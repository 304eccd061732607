// Takes a file apart into what it imports and what it declares, as far as other files can tell.
"use strict";

// In a set of names, these stand for all names of a file, and for a declaration that any file sees.
const ALL = "*";
const GLOBAL = "<global>";

// A part declares `names`. An import has the specifier `from` and the name that it `takes`; of
// `export *` the names are those of its module. Any other part has a `node`.
function partsOf(ts, file) {
  const parts = file.statements.flatMap((statement) => partsOfStatement(ts, file, statement));
  for (const from of file.imports ?? []) {
    const statement = file.statements.find(({ pos, end }) => pos <= from.pos && from.pos < end);
    // Such as `import("./a")`.
    if (statement && statement.moduleSpecifier !== from) {
      parts.push({ from, takes: ALL, names: declaredBy(ts, file, statement) });
    }
  }
  return parts;
}

function partsOfStatement(ts, file, statement) {
  const from = statement.moduleSpecifier;
  if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) {
    return [{ node: statement, names: declaredBy(ts, file, statement) }];
  }
  const clause = statement.importClause;
  const bindings = clause ? clause.namedBindings : statement.exportClause;
  const typeOnly = (clause ?? statement).isTypeOnly;
  const part = (node, takes) => ({ from, takes, typeOnly, node, names: [node.name.text] });
  const parts = clause?.name ? [{ from, typeOnly, takes: "default", names: [clause.name.text] }] : [];
  if (bindings?.elements) {
    parts.push(...bindings.elements.map((each) => part(each, (each.propertyName ?? each.name).text)));
  } else if (bindings) {
    parts.push(part(bindings, ALL));
  } else if (ts.isExportDeclaration(statement)) {
    parts.push({ from, typeOnly, takes: ALL, passesOn: true, names: [] });
  }
  return parts.length || !from ? parts : [{ from, names: [] }];
}

function declaredBy(ts, file, statement) {
  const isAmbient = ts.isModuleDeclaration(statement) && ts.isAmbientModule(statement);
  if (isScript(ts, file) || isAmbient || ts.isNamespaceExportDeclaration(statement)) return [GLOBAL];
  if (ts.isExportAssignment(statement)) return [statement.isExportEquals ? ALL : "default"];
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.flatMap(({ name }) => [...wordsIn(ts, name)]);
  }
  const isDefault = statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DefaultKeyword);
  const names = [statement.name?.text, isDefault && "default"].filter(Boolean);
  // A plain statement can narrow a variable or give a function a property.
  return names.length ? names : [...wordsIn(ts, statement)];
}

function isScript(ts, file) {
  return !ts.isExternalModule(file) && !file.commonJsModuleIndicator && !file.fileName.endsWith(".json");
}

// Visits a node, less the bodies from which no type is inferred.
function visitSurface(ts, node, visit, skip = () => {}) {
  visit(node);
  ts.forEachChild(node, (child) => {
    if (child === node.body && ts.isFunctionLike(node) && !isInferredFromBody(ts, node)) skip(child);
    else visitSurface(ts, child, visit, skip);
  });
}

function isInferredFromBody(ts, node) {
  if (node.type) return false;
  if (ts.isConstructorDeclaration(node)) {
    const isBare = (member) => ts.isPropertyDeclaration(member) && !member.type && !member.initializer;
    return node.parent?.members?.some(isBare) ?? true;
  }
  if (node.asteriskToken || ts.isArrowFunction(node) || ts.isFunctionExpression(node)) return true;
  const returnsValue = (inner) =>
    ts.isReturnStatement(inner) ? inner.expression : !ts.isFunctionLike(inner) && ts.forEachChild(inner, returnsValue);
  return Boolean(returnsValue(node.body));
}

function wordsIn(ts, node) {
  const words = new Set();
  visitSurface(ts, node, (inner) => ts.isIdentifier(inner) && words.add(inner.text));
  return words;
}

// The text of a node, less the bodies from which no type is inferred.
function surfaceText(ts, file, node) {
  let [text, start] = ["", node.getStart(file)];
  const skip = (body) => {
    text += file.text.slice(start, body.pos);
    start = body.end;
  };
  visitSurface(ts, node, () => {}, skip);
  return text + file.text.slice(start, node.end);
}

module.exports = { ALL, GLOBAL, isScript, partsOf, surfaceText, wordsIn };
