import type { Operation } from '@/lib/action/operation';
import { MAX_NAME } from '@/lib/action/parse/words';

/** A name is read several times over, so it costs far more than a value. */
const MAX_NAMES = 192 * 1024;

function lengthOf({ segments, context = [] }: Operation): number {
  return [...context, ...segments].reduce((sum, segment) => sum + Math.min(segment.length, MAX_NAME), 0);
}

export function hasLongNames(operations: Operation[]): boolean {
  return operations.reduce((sum, operation) => sum + lengthOf(operation), 0) > MAX_NAMES;
}

/** The end of a long name still shows a deletion, so padding a batch does not lower its class. */
export function withShortName(operation: Operation): Operation {
  return lengthOf(operation) > MAX_NAME
    ? { ...operation, segments: operation.segments.slice(-3), context: operation.context?.slice(-1) }
    : operation;
}
