import ts from 'typescript';
import { expect, test } from 'vitest';
import { messageIn, nodesIn, piecesOf } from '@/lib/language/testing/source';

const SOURCE = nodesIn('components');
/** Attributes that a person reads or hears. */
const SPOKEN = /^(aria-label|title|label|hint|placeholder|warning|alt|noun)$/;
/** Names, commands and what is typed in a syntax of its own. */
const SAME_EVERYWHERE = new Set([
  'Ambit',
  'Agent 1',
  'Claude Code',
  'Playwright MCP',
  'Chrome DevTools MCP',
  '20 USD',
  'delegation …',
]);
const SYNTAX = /^(ambit |npx |await |\S*example\.\w+$)/;

const placeOf = ({ file, node }: { file: string; node: ts.Node }) => `${file}: ${node.getText().trim()}`;
const inside = (node: ts.Node, is: (parent: ts.Node) => boolean) => ts.findAncestor(node, is) !== undefined;

/** Whether the program compares or looks up the text, and does not show it. */
function isCode(node: ts.Node): boolean {
  const { parent } = node;
  return (
    messageIn(parent) === node ||
    ts.isCaseClause(parent) ||
    (/^name(: | \?\? )'\w+'$/.test(parent.getText()) &&
      /screens?\.ts$/.test(node.getSourceFile().fileName)) ||
    (ts.isBinaryExpression(parent) && /[=!]==/.test(parent.operatorToken.getText())) ||
    (ts.isCallExpression(parent) &&
      /(openScreen|querySelector(All)?|closest|matches|startsWith)$/.test(parent.expression.getText())) ||
    inside(
      node,
      (each) => ts.isTypeNode(each) || (ts.isJsxAttribute(each) && each.name.getText() === 'className'),
    )
  );
}

function isEnglish(node: ts.Node): boolean {
  if (ts.isJsxText(node)) return /[a-z]{2}/i.test(node.text) && !SAME_EVERYWHERE.has(node.text.trim());
  const text = piecesOf(node).join('…');
  if (!/[a-z]{2}/i.test(text) || SAME_EVERYWHERE.has(text) || SYNTAX.test(text) || isCode(node)) return false;
  if (ts.isJsxAttribute(node.parent) && SPOKEN.test(node.parent.name.getText())) return true;
  const isClasses = /(^| )(text|bg|border|grid|flex|font|[hw]|[mp][xytb]?)-/.test(text);
  return !isClasses && /(^|[ “])[A-Z][a-z]+\b|(^| )[a-z]+,? [a-z…]|… [a-z]{2}/.test(text);
}

test('all text of the panel goes through `t` or `rich`', () => {
  expect(SOURCE.filter(({ node }) => isEnglish(node)).map(placeOf)).toEqual([]);
});

test('a message is a literal, so that nobody else’s text becomes a pattern', () => {
  const computed = SOURCE.filter(({ node }) => messageIn(node) && !ts.isStringLiteralLike(messageIn(node)!));
  expect(computed.map(placeOf)).toEqual([]);
});

test('a summary or a reason is shown through `Worded`', () => {
  const raw = /^<Untrusted\s+text=\{[\w.?]*\b(summary|reasons?|because|problem|fault)\b/;
  expect(
    SOURCE.filter(({ node }) => ts.isJsxSelfClosingElement(node) && raw.test(node.getText())).map(placeOf),
  ).toEqual([]);
});
