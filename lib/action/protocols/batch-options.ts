import { fitsOperation } from '@/lib/action/grammar/keys';
import { isDispatcher } from '@/lib/action/grammar/path';
import { fieldsOf, keyOf } from '@/lib/action/parse/fields';
import type { ParsedRequest } from '@/lib/action/parse/request';
import { branch, type Node } from '@/lib/action/parse/tree';
import { isId } from '@/lib/action/parse/words';

const OPTION =
  /^(using|validation|sequential|parallel|atomic|all_or_none|collate_subrequests|timeout|pretty|sdk|method|suppress_http_code)$|_on_(error|failure)$|(request|app)_id$|_proof$/;

/** Anyone can add a list of reads to a request. So it is only a batch if the rest just says how to run the lists. */
export function isOnlyBatch({ segments, query, payload }: ParsedRequest, lists: ReadonlySet<Node>): boolean {
  // `/batch/drive/v3` takes batches, while `/batch/7/close` is about one.
  const at = segments.findLastIndex((segment) => /^(\$?batch|composite|jmap)$/i.test(segment));
  const isNamed = at >= 0 && !segments.slice(at + 1).some((each) => isId(each) && !/^v\d/.test(each));
  if (!isNamed && !isDispatcher(segments)) return false;
  return (isNamed ? [payload.tree] : [payload.tree, query])
    .flatMap((root) => beside(root, lists))
    .every(isOption);
}

function beside(holder: Node, lists: ReadonlySet<Node>): Node[] {
  if (lists.has(holder)) return [];
  return holder.children.flatMap((node) =>
    lists.has(node) || node.children.some((child) => lists.has(child)) ? beside(node, lists) : node,
  );
}

function isOption(node: Node): boolean {
  if (node.key === 'options') return node.children.every(isOption);
  return (
    OPTION.test(keyOf(node.key.slice(0, 100))) ||
    fieldsOf(branch('', [node]), 'body').every((field) => fitsOperation(field, false))
  );
}
