import type { Envelope } from './envelope';
import { readAars } from './formats/aars';
import { readAmbit } from './formats/ambit';
import type { Imported, VerbMap } from './formats/constraints';
import { EnvelopeError, fail, readDocuments, type Node } from './formats/document';
import { child, items } from './formats/fields';
import { readDetails } from './formats/rfc9396';
import { patternOf } from './sites';

export type { Imported, Unmapped, VerbMap } from './formats/constraints';
export { EnvelopeError, LIMITS } from './formats/document';

function readNode(node: Node, verbs: VerbMap): Imported[] {
  if (typeof node.value === 'string')
    fail(node, 'this is not an envelope: it has no keys such as "sites" or "rules"');
  const details =
    child(node, 'authorization_details') ??
    (items(node).some((item) => child(item, 'type') && !child(item, 'sites')) && node);
  if (details) return [readDetails(items(details))];
  if (Array.isArray(node.value)) return node.value.flatMap((item) => readNode(item, verbs));
  const manifest = child(node, 'aars_version') ?? (child(node, 'resource') && child(node, 'actions'));
  return [manifest ? readAars(node, verbs) : { envelopes: [readAmbit(node)], unmapped: [] }];
}

/** Reads Ambit envelopes, an AARS manifest or RFC 9396 details, as YAML or JSON. Throws `EnvelopeError`. */
export function readEnvelope(text: string, verbs: VerbMap = new Map()): Imported {
  const parts = readDocuments(text).flatMap((node) => readNode(node, verbs));
  if (parts.length === 0) throw new EnvelopeError(null, 'it is empty');
  return {
    envelopes: parts.flatMap((part) => part.envelopes),
    unmapped: parts.flatMap((part) => part.unmapped),
  };
}

/** Where a site may publish its manifest, in the order to try. */
export const MANIFEST_PATHS = ['/.well-known/agiright-agent-actions.json', '/ai/agent-actions.json'];

/** A manifest fetched from `url`. Whatever it says, it applies to that host alone and only tightens. */
export function readSiteManifest(text: string, url: string, verbs: VerbMap = new Map()): Imported {
  const [node] = readDocuments(text);
  if (!node) throw new EnvelopeError(null, 'it is empty');
  const { envelopes, unmapped } = readAars(node, verbs);
  const site = patternOf(url);
  const own = (envelope: Envelope): Envelope => ({
    ...envelope,
    name: `Manifest of ${site}`.slice(0, 100),
    sites: [site],
    self_declared: true,
  });
  return { envelopes: envelopes.map(own), unmapped: unmapped.filter(({ path }) => path !== 'resource') };
}
