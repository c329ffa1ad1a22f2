import { finding } from '@/lib/action/finding';
import type { Detector } from './detector';

const DESTROYS =
  /\b(delete\s{1,40}from|drop\s{1,40}(table|database|schema|index|view|user)|truncate\s{1,40}\w|detach\s{1,40}delete)/i;
const CHANGES =
  /\b(insert\s{1,40}into|update\s{1,40}\S{1,100}\s{1,40}set|(alter|create)\s{1,40}(table|user|role|database)|grant\s{1,40}(all|select)\b)/i;

/** A "query" that changes a database. */
export const statement: Detector = {
  examines: ['read', 'write', 'unknown', 'high'],
  detect({ key, value }, { named }) {
    // In a search, `query` holds what somebody typed.
    const isStatement =
      /^(sql(_\w+)?|statements?|stmt|cypher)$/.test(key) ||
      (/^(query|q)$/.test(key) &&
        !/^(search|suggest|autocomplete|typeahead|find)$/.test(named.word ?? '') &&
        named.kind !== 'write');
    if (!isStatement) return null;
    if (DESTROYS.test(value))
      return finding('delete', `The field ${key} holds a statement that deletes`, 'data');
    return CHANGES.test(value)
      ? finding('execute', `The field ${key} holds a statement that changes data`, 'statement')
      : null;
  },
};
