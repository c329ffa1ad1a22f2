import { finding } from '@/lib/action/finding';
import type { Detector } from './detector';

const DESTROYS =
  /\b(delete\s{1,40}from|drop\s{1,40}(table|database|schema|index|view|user|role|function|procedure|trigger)|truncate\s{1,40}[\w`"[]|detach\s{1,40}delete)/i;
/** These words also stand in searches, so they count only at the start of a statement. */
const STARTS_DESTROYING =
  /^\s{0,40}(drop\s{1,40}(measurement|keyspace)\s|match\s{0,40}(\w{1,40}\s?=\s?)?\([^;]{0,2000}?\sdelete\s)/i;
const CHANGES =
  /\b((insert|replace|merge)\s{1,40}into|update\s{1,40}\S{1,100}\s{1,40}set|(alter|create)\s{1,40}(table|user|role|database)|(grant|revoke)\s{1,40}(all|select)\b|export\s{1,40}data\s{1,40}options|into\s{1,40}outfile|(call|exec)\s{1,40}[\w.]{1,100}\()/i;
/** How a statement that only reads begins. */
const READS = /^[\s(]*(select|with|show|describe|desc|explain|values|match|return|[\d-]*$)/i;
/** Clauses by which such a statement writes all the same. */
const WRITES = /\b(into|insert|update|delete|merge|create|set|remove|analy[sz]e|exec(ute)?|drop|grant)\b/i;
const MAX_SQL = 100_000;
/** Comments and quoted text, in the plain forms that every database reads alike. */
const INERT = /\/\*[\w\s.,:=-]{0,500}\*\/|--[^\n'"`;]{0,200}(\n|$)|'[\w %.,@-]{0,500}'/g;

/** A "query" that changes a database. */
export const statement: Detector = {
  examines: ['read', 'write', 'unknown', 'high'],
  detect({ key: given, parent, name, value }, { named }) {
    if (/\$(out|merge)(\.|$)/.test(name))
      return finding('execute', `The field ${given} holds a statement that changes data`, 'statement');
    // The arguments of a call may have no names.
    const key = given || 'params';
    // In a search, `query` holds what somebody typed.
    const isStatement =
      /^(sql(_\w+)?|raw_sql|statements?|stmt|cypher)$/.test(key) ||
      (/^(params|args)$/.test(key) && named.word === 'query') ||
      (key === 'query' && parent === 'native' && !onlyReads(value)) ||
      (/^(query|q)$/.test(key) &&
        !/^(search|suggest|autocomplete|typeahead|find)$/.test(named.word ?? '') &&
        named.kind !== 'write');
    if (!isStatement) return null;
    if (DESTROYS.test(value) || STARTS_DESTROYING.test(value))
      return finding('delete', `The field ${key} holds a statement that deletes`, 'data');
    if (CHANGES.test(value))
      return finding('execute', `The field ${key} holds a statement that changes data`, 'statement');
    // Databases have too many ways to change something to list them, and few to read.
    const isSql =
      /^((raw_)?sql(_(query|text|statement))?|stmt|cypher)$/.test(key) ||
      (key.startsWith('statement') && named.word === 'query');
    return isSql && named.kind === 'read' && !onlyReads(value)
      ? finding('unknown', `The field ${key} holds a statement that may do more than read`)
      : null;
  },
};

function onlyReads(sql: string): boolean {
  if (sql.length > MAX_SQL) return false;
  const bare = sql.replace(INERT, ' ');
  return bare.split(';').every((each) => READS.test(each)) && !WRITES.test(bare);
}
