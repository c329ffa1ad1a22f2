import type { z } from 'zod';
import { fail, fold, quote, type Node } from './document';

export type Reader<T = unknown> = (node: Node) => T;

export function isEmpty({ value }: Node): boolean {
  return value === '' || value === 'null' || value === '~';
}

export function text(node: Node): string {
  if (typeof node.value !== 'string') return fail(node, 'it takes one value, not a list or keys');
  return isEmpty(node) ? fail(node, 'it has no value') : node.value;
}

export function entries(node: Node): Map<string, Node> {
  if (node.value instanceof Map) return node.value;
  return fail(node, isEmpty(node) ? 'it has no value' : 'it takes keys with values, as in "key: value"');
}

export function child(node: Node, key: string): Node | undefined {
  return node.value instanceof Map ? node.value.get(fold(key)) : undefined;
}

/** One value stands for a list of one. */
export function items(node: Node): Node[] {
  if (Array.isArray(node.value)) return node.value;
  return isEmpty(node) ? [] : [node];
}

export function list<T>(read: Reader<T>): Reader<T[]> {
  return (node) => items(node).map(read);
}

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length]!;
}

function suggest(typed: string, known: readonly string[]): string {
  const word = fold(typed).slice(0, 40);
  const [nearest] = [...known].sort((a, b) => distance(word, fold(a)) - distance(word, fold(b)));
  return `Did you mean "${nearest}"? The choices are ${known.join(', ')}.`;
}

export function lookUp<T extends string>(typed: string, known: readonly T[]): T | undefined {
  const word = fold(typed);
  return known.find((name) => fold(name) === word);
}

export function word<T extends string>(known: readonly T[]): Reader<T> {
  return (node) =>
    lookUp(text(node), known) ??
    fail(node, `unknown value ${quote(text(node))}. ${suggest(text(node), known)}`);
}

/** Reads each key with its reader, in any letter case. An unknown key is an error. */
export function object(readers: Record<string, Reader>): Reader<Record<string, unknown>> {
  const known = Object.keys(readers);
  const byFolded = new Map(known.map((key) => [fold(key), key]));
  return (node) => {
    const result: Record<string, unknown> = {};
    for (const [folded, field] of entries(node)) {
      const key = byFolded.get(folded);
      if (key === undefined)
        fail({ ...node, line: field.line }, `unknown key ${quote(field.key)}. ${suggest(field.key, known)}`);
      result[key] = readers[key]!(field);
    }
    return result;
  };
}

/** Checks a value read from `node` against a schema, and names the line of the first fault. */
export function valid<T>(schema: z.ZodType<T>, value: unknown, node: Node): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  let at = node;
  for (const step of path) {
    at =
      (typeof step === 'number' ? items(at)[step] : child(at, String(step))) ??
      fail(at, `"${String(step)}" is missing`);
  }
  return fail(at, typeof at.value === 'string' ? `${quote(at.value)} cannot be used: ${message}` : message);
}
