import { finding, type Finding } from '@/lib/action/finding';
import { indirectFields } from '@/lib/action/indirect/indirect';
import type { Operation } from '@/lib/action/operation';
import type { Field } from '@/lib/action/parse/fields';
import { reasonOf } from '@/lib/action/parse/tree';
import { wordsOf } from '@/lib/action/parse/words';
import { access } from './access';
import { buildFile } from './build-file';
import { button } from './button';
import { capacity } from './capacity';
import { cleared } from './cleared';
import { commandKey } from './command-key';
import { content } from './content';
import { withPlainNames } from './control-names';
import { credential } from './credential';
import { delivery } from './delivery';
import { destination } from './destination';
import type { Detector } from './detector';
import { diversion } from './diversion';
import { doubtful } from './doubtful';
import { embedded } from './embedded';
import { expiry } from './expiry';
import { matching } from './matching';
import { message } from './message';
import { orderField } from './order-field';
import { owed } from './owed';
import { payment } from './payment';
import { proposal } from './proposal';
import { publication } from './publication';
import { standingOrder } from './standing-order';
import { state } from './state';
import { statement } from './statement';

/** By then the request is held, and reading on would only let a hostile body stall the gate. */
const MAX_HITS = 1000;

/** A client that saves a whole record sends these back, and they describe something else. */
const ECHO =
  /^_links\.(delete|remove|(un)?publish|send|cancel|approve)\.|^(created|updated|modified)(By|_by)\.[^.]+$/;

const DETECTORS: Detector[] = [
  access,
  buildFile,
  button,
  capacity,
  cleared,
  commandKey,
  content,
  credential,
  delivery,
  destination,
  diversion,
  doubtful,
  embedded,
  expiry,
  matching,
  message,
  orderField,
  owed,
  payment,
  proposal,
  publication,
  standingOrder,
  state,
  statement,
];

/** What an operation's fields show beyond its name, each effect once. */
export function detect(sent: Field[], named: Finding, operation?: Operation): Finding[] {
  const { segments = [], derived } = operation ?? {};
  // Measurements are full of names and values, and what is unknown asks anyway.
  if (named.kind !== 'write' && named.kind !== 'high' && !named.isTentative)
    return detectIn(sent, named, [], operation);
  try {
    return detectIn(sent, named, indirectFields(sent, named, segments, derived), operation);
  } catch (error) {
    return [...detectIn(sent, named), finding('unknown', `What it sends ${reasonOf(error)}`)];
  }
}

function detectIn(sent: Field[], named: Finding, indirect: Field[] = [], operation?: Operation): Finding[] {
  const fields = withPlainNames([...sent, ...indirect], named.noun).filter(({ name }) => !ECHO.test(name));
  const keys = new Set(fields.filter(({ value }) => value !== '').map(({ key }) => key));
  const { method, segments = [] } = operation ?? {};
  const context = {
    named,
    keys,
    method,
    repeated: repeatedIn(sent),
    words: segments.slice(-3).flatMap(wordsOf),
  };
  const found = new Map<string | Detector, Finding>();
  for (const detector of DETECTORS) {
    if (!detector.examines.includes(named.isTentative ? 'write' : named.kind)) continue;
    let hits = 0;
    for (const field of fields) {
      const shown = detector.detect(field, context);
      if (!shown) continue;
      if (++hits > MAX_HITS) break;
      // Each detector keeps its own doubt, so that a mild one cannot hide a grave one from the card.
      const id = shown.doubt ? detector : shown.says + shown.impactClass;
      const first = found.get(id);
      if (first) first.doubted?.push(...(shown.doubted ?? []));
      else found.set(id, shown);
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
