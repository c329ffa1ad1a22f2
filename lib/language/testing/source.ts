import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const ROOT = new URL('../../../', import.meta.url);

/** Every node of the product's source under these folders, with its file. */
export function nodesIn(...folders: string[]): { file: string; node: ts.Node }[] {
  const files = folders
    .flatMap((folder) =>
      readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file));
  return files.flatMap((file) => {
    const nodes: ts.Node[] = [];
    const visit = (node: ts.Node): void => void (nodes.push(node), ts.forEachChild(node, visit));
    visit(ts.createSourceFile(file, readFileSync(new URL(file, ROOT), 'utf8'), ts.ScriptTarget.Latest, true));
    return nodes.map((node) => ({ file, node }));
  });
}

/** A string's text, or a template's text between its expressions. */
export function piecesOf(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  return ts.isTemplateExpression(node)
    ? [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)]
    : [];
}

/** The first argument, if the node is a call of `t` or `rich`. */
export function messageIn(node: ts.Node): ts.Expression | undefined {
  return ts.isCallExpression(node) && /^(t|rich)$/.test(node.expression.getText())
    ? node.arguments[0]
    : undefined;
}
