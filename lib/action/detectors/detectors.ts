import type { Finding } from '@/lib/action/finding';
import type { Field } from '@/lib/action/parse/fields';
import { access } from './access';
import { buildFile } from './build-file';
import { button } from './button';
import { capacity } from './capacity';
import { commandKey } from './command-key';
import { content } from './content';
import { withPlainNames } from './control-names';
import { credential } from './credential';
import type { Detector } from './detector';
import { doubtful } from './doubtful';
import { message } from './message';
import { payment } from './payment';
import { proposal } from './proposal';
import { publication } from './publication';
import { standingOrder } from './standing-order';
import { state } from './state';
import { statement } from './statement';

/** By then the request is held, and reading on would only let a hostile body stall the gate. */
const MAX_HITS = 1000;

const DETECTORS: Detector[] = [
  access,
  buildFile,
  button,
  capacity,
  commandKey,
  content,
  credential,
  doubtful,
  message,
  payment,
  proposal,
  publication,
  standingOrder,
  state,
  statement,
];

/** What an operation's fields show beyond its name, each effect once. */
export function detect(sent: Field[], named: Finding): Finding[] {
  const fields = withPlainNames(sent);
  const keys = new Set(fields.filter(({ value }) => value !== '').map(({ key }) => key));
  const repeated = repeatedIn(sent);
  const found = new Map<string, Finding>();
  for (const detector of DETECTORS) {
    if (!detector.examines.includes(named.isTentative ? 'write' : named.kind)) continue;
    let hits = 0;
    for (const field of fields) {
      const finding = detector.detect(field, { named, keys, repeated });
      if (finding && ++hits > MAX_HITS) break;
      if (finding && !found.has(finding.says + finding.impactClass))
        found.set(finding.says + finding.impactClass, finding);
    }
  }
  return [...found.values()];
}

function repeatedIn(fields: Field[]): Set<string> {
  const firstKeys = new Map<string, string>();
  const repeated = new Set<string>();
  for (const { key, value } of fields) {
    if (!firstKeys.has(value)) firstKeys.set(value, key);
    else if (firstKeys.get(value) !== key) repeated.add(value);
  }
  return repeated;
}
