import {
  Kind,
  OperationTypeNode,
  parse,
  type DocumentNode,
  type FieldNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { sha256 } from '@/lib/action/digest';
import { isDispatcher } from '@/lib/action/grammar/path';
import { isLookup, phrasesOf } from '@/lib/action/grammar/phrase';
import { call, type Operation } from '@/lib/action/operation';
import { fieldsOf } from '@/lib/action/parse/fields';
import { isSafeMethod } from '@/lib/action/parse/request';
import {
  branch,
  checkLimits,
  childrenNamed,
  leaf,
  LIMITS,
  membersOf,
  Unreadable,
  type Node,
} from '@/lib/action/parse/tree';
import type { Protocol } from './protocol';

const MAX_TOKENS = 50_000;
const STANDARD_KEYS = ['query', 'variables', 'operationName', 'extensions'];
const STORED_ID = /^(sha_256_hash|doc_id|document_id|query_id|query_hash|persisted_query(_id)?|hash)$/;
const DOCUMENT = /^[\s,]*(\{|#|(query|mutation|subscription|fragment)\b)/;

export const graphql: Protocol = async ({ method, segments, headers, query, payload }) => {
  const isEndpoint = /graph\/?ql|(^|\/)gql(\/|$)/i.test(segments.slice(-3).join('/'));
  const isRaw =
    headers['content-type']?.startsWith('application/graphql') === true && payload.format !== 'json';
  const body = isRaw ? branch('', [leaf('query', payload.text)]) : payload.tree;
  // A file upload keeps its operations in a field of that name.
  const uploads = childrenNamed(body, 'operations').flatMap((node) =>
    node.children[0]?.key ? [node] : node.children,
  );
  const members = [query, ...membersOf(body), ...uploads];
  if (
    !isEndpoint &&
    isSafeMethod(method) &&
    !childrenNamed(query, 'query').some(({ value }) => /^mutation\b.*\{/s.test(value))
  )
    return null;
  if (members.length > LIMITS.operations && isEndpoint) throw new Unreadable('holds too many operations');

  const operations: Operation[] = [];
  const budget = { values: 0 };
  for (const member of members) {
    const variables = childrenNamed(member, 'variables').flatMap(({ children }) => children);
    const texts = childrenNamed(member, 'query', 'mutation')
      .map(({ value }) => value)
      .filter((text) => text !== '');
    for (const text of texts) {
      checkLimits(0, (budget.values += 100));
      const document = DOCUMENT.test(text) ? parseDocument(text) : null;
      if (document) operations.push(...operationsOf(document, variables, budget));
      else if (isEndpoint) operations.push(call(`#${await sha256(text)}`, [], 'malformed GraphQL', 'opaque'));
    }
    if (isEndpoint || operations.length > 0)
      operations.push(...(await storedOperations(member, texts, isSafeMethod(method))));
  }
  if (!operations.some(({ standing }) => standing !== 'hint')) return { operations, carrier: false };
  const isStandard = membersOf(body).every(({ children }) =>
    children.every(({ key }) => STANDARD_KEYS.includes(key)),
  );
  const endsThere = /graphql|^gql$/i.test(segments.at(-1) ?? '');
  return {
    operations,
    carrier: endsThere || (isStandard && payload.format !== 'none' && (isEndpoint || isDispatcher(segments))),
  };
};

/** A stored query shows only an id, and a name that the sender is free to choose. */
async function storedOperations(member: Node, texts: string[], isSafe: boolean): Promise<Operation[]> {
  const fields = fieldsOf(member, 'body');
  const outer = fields.filter(({ name }) => !name.startsWith('variables'));
  const ids = outer.filter(
    ({ key, name, value }) =>
      value !== '' && (STORED_ID.test(key) || (name === 'id' && /^[\da-f]{8,}$/.test(value))),
  );
  const hashes = ids.length > 0 ? await Promise.all(texts.map(sha256)) : [];
  if (texts.length > 0 && ids.every(({ value }) => hashes.includes(value))) return [];
  const variables = childrenNamed(member, 'variables').flatMap((node) => fieldsOf(node, 'body'));
  const names = outer.filter(({ key }) => /(operation|friendly)_name$/.test(key)).slice(0, 8);
  return [
    ...names
      .filter(({ value }) => !/Query$/.test(value))
      .map(({ value }) =>
        call(value.replace(/Mutation$/, ''), variables, 'the name of a stored GraphQL operation', 'hint'),
      ),
    ...ids
      .slice(0, 8)
      .map(({ value }) =>
        call(`#${value}`, variables, 'a stored GraphQL operation', isSafe ? 'reads' : 'opaque'),
      ),
  ];
}

function namesChange({ name, arguments: given }: FieldNode): boolean {
  const verb = phrasesOf(name.value)[0]?.verb;
  return Boolean(given?.length) && verb?.alsoNoun === false && !isLookup(verb.sense);
}

/** Nothing stops a schema from putting `deleteNote(id)` among its queries. `deleteStatus` only asks how one went. */
function givesOrder({ name, arguments: given }: FieldNode): boolean {
  const [phrase] = given?.length ? phrasesOf(name.value) : [];
  if (!phrase || phrase.nouns.length !== phrase.words.length - 1) return false;
  const [[verb = ''], [object]] = [phrase.words, phrase.nouns];
  return verb === 'send'
    ? /^(message|invitation|money)$/.test(object?.class ?? '')
    : /^(delete|remove|destroy|revoke)$/.test(verb) && !/^(|lookup|generic|code)$/.test(object?.class ?? '');
}

function sizeOf(nodes: Node[]): number {
  return nodes.reduce((sum, { children, value }) => sum + 1 + value.length / 100 + sizeOf(children), 0);
}

function parseDocument(text: string): DocumentNode | null {
  try {
    return parse(text, { noLocation: true, maxTokens: MAX_TOKENS });
  } catch {
    return null;
  }
}

/** Every operation counts, whichever one `operationName` picks, and fields count by name, never by alias. */
function operationsOf(document: DocumentNode, variables: Node[], budget: { values: number }): Operation[] {
  const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const fieldsIn = (set: SelectionSetNode, depth: number): FieldNode[] =>
    set.selections.flatMap((selection) => {
      checkLimits(depth, (budget.values += 1 + fragments.length / 100));
      if (selection.kind === Kind.FIELD) return selection.name.value === '__typename' ? [] : [selection];
      if (selection.kind === Kind.INLINE_FRAGMENT) return fieldsIn(selection.selectionSet, depth + 1);
      const spread = fragments.filter(({ name }) => name.value === selection.name.value);
      if (spread.length === 0) throw new Unreadable('is malformed GraphQL');
      return spread.flatMap(({ selectionSet }) => fieldsIn(selectionSet, depth + 1));
    });

  return document.definitions.flatMap((definition) => {
    if (definition.kind !== Kind.OPERATION_DEFINITION) return [];
    const roots = fieldsIn(definition.selectionSet, 0);
    if (definition.operation !== OperationTypeNode.MUTATION || roots.length === 0) {
      return [
        call(
          roots.slice(0, 8).map(({ name }) => name.value),
          [],
          'a GraphQL query',
          'reads',
        ),
        ...roots.filter(givesOrder).map(({ name }) => call(name.value, [], 'a GraphQL query', 'hint')),
      ];
    }
    const nodesOf = (key: string, value: ValueNode, depth: number): Node[] => {
      checkLimits(depth, ++budget.values);
      if (value.kind === Kind.OBJECT)
        return [
          branch(
            key,
            value.fields.flatMap((field) => nodesOf(field.name.value, field.value, depth + 1)),
          ),
        ];
      if (value.kind === Kind.LIST)
        return [
          branch(
            key,
            value.values.flatMap((item) => nodesOf('', item, depth + 1)),
            'list',
          ),
        ];
      if (value.kind !== Kind.VARIABLE)
        return [leaf(key, value.kind === Kind.NULL ? '' : String(value.value))];
      checkLimits(depth, (budget.values += variables.length / 10));
      const given = variables
        .filter((variable) => variable.key === value.name.value)
        .map((node) => ({ ...node, key }));
      checkLimits(depth, (budget.values += sizeOf(given)));
      const fallback = definition.variableDefinitions?.find(
        ({ variable }) => variable.name.value === value.name.value,
      )?.defaultValue;
      return given.length === 0 && fallback ? nodesOf(key, fallback, depth + 1) : given;
    };
    const mutationsOf = (field: FieldNode, above: string[]): Operation[] => {
      const names = [...above, field.name.value];
      const tree = branch(
        '',
        (field.arguments ?? []).flatMap(({ name, value }) => nodesOf(name.value, value, 0)),
      );
      // `input` only wraps the arguments.
      const fields = fieldsOf(
        branch(
          '',
          tree.children.flatMap((node) => (node.key === 'input' ? node.children : [node])),
        ),
        'body',
      );
      checkLimits(0, (budget.values += fields.length + 100));
      // Some schemas group mutations: `mutation { issue(id: 1) { delete } }`.
      const isGroup =
        above.length === 0 && !phrasesOf(field.name.value).some(({ verb }) => verb && !verb.alsoNoun);
      const inner = isGroup && field.selectionSet ? fieldsIn(field.selectionSet, 1) : [];
      const grouped = inner.filter(
        (child) => child.arguments?.length || phrasesOf(child.name.value)[0]?.verb?.alsoNoun === false,
      );
      // A group with no arguments, whose every field names a change, is only their namespace.
      const isNamespace = fields.length === 0 && inner.length > 0 && inner.every(namesChange);
      return [
        ...(isNamespace ? [] : [call(names, fields, 'a GraphQL mutation', 'changes')]),
        ...grouped.flatMap((child) => mutationsOf(child, names)),
      ];
    };
    return roots.flatMap((field) => mutationsOf(field, []));
  });
}
