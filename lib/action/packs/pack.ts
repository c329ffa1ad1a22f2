import { z } from 'zod';
import { Audience, ImpactClass, Verb } from '@/lib/action/action';
import { usualClass } from '@/lib/action/impact';

export const MAX_PACK_BYTES = 1024 * 1024;

const Name = z.string().min(1).max(200);
const Method = z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);
const Path = z
  .string()
  .max(300)
  .regex(/^\/[^?#\s]*$/, 'A path starts with "/" and has no query');

/** The values that a field may have. `*` is any value but the empty one, and `""` is empty or absent. */
const Conditions = z.record(
  Name,
  z.union([z.string(), z.array(z.string()).min(1)], 'Expected text in quotes, or a list of such'),
);

const Endpoint = z
  .strictObject({
    method: z.union(
      [Method, z.array(Method).min(1)],
      `Expected one of ${Method.options.join(', ')}, or a list of them`,
    ),
    path: Path,
    query: Conditions.optional(),
    body: Conditions.optional(),
    /** Every other field that the request may have. `*` in a name stands for any text. */
    optional: z.array(Name).optional(),
    kind: z.enum(['noise', 'read', 'write', 'high']),
    verbs: z.array(Verb).optional(),
    impact_class: ImpactClass.optional(),
    summary: Name,
    /** Templates, in which `{name}` is a path parameter or a field. */
    target: Name.optional(),
    resource: Path.optional(),
    /** The fields that hold each fact. */
    facts: z
      .strictObject({
        recipients: z.array(Name),
        amount: Name,
        currency: Name,
        payee: Name,
        role: Name,
        items: Name,
        subject: Name,
        text: Name,
      })
      .partial()
      .optional(),
    audience: Audience.optional(),
    safer_route: Name.optional(),
    sign_in: z.boolean().optional(),
  })
  .superRefine(({ kind, verbs = [], impact_class }, context) => {
    const refuse = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    if ((kind === 'noise') !== (verbs.length === 0)) {
      refuse('verbs', kind === 'noise' ? 'Noise has no verbs' : `A ${kind} endpoint needs a verb`);
    }
    if (kind === 'read' && verbs.some((verb) => usualClass(verb) !== 'IC-0')) {
      refuse('verbs', 'A read cannot have a verb that changes something');
    }
    if (impact_class && (kind !== 'high' || impact_class < 'IC-3')) {
      refuse('impact_class', 'Only a high endpoint names its class, from IC-3 to IC-5');
    }
  });
export type Endpoint = z.infer<typeof Endpoint>;

export const Pack = z.strictObject({
  ambit_pack: z.literal(1),
  name: Name,
  /** The release of the application that the pack describes. */
  app_version: Name.optional(),
  /** Whether its endpoints were checked against the running application. */
  verified_live: z.boolean(),
  /** Hosts, as in an envelope, or `self-hosted`: any host, and under a plain path prefix. */
  sites: z.union(
    [
      z.literal('self-hosted'),
      z
        .array(
          z
            .string()
            .regex(/^(\*\.)?[a-z\d.-]+(:\d+)?$/, 'Write a host in lower case, with no scheme or path'),
        )
        .min(1),
    ],
    'Expected a list of hosts, or "self-hosted"',
  ),
  /** For mail, banking and the like, which no list of well-known hosts covers once it is self-hosted. */
  confidential: z.boolean().optional(),
  endpoints: z.array(Endpoint).min(1).max(2000),
});
export type Pack = z.infer<typeof Pack>;

/** Throws an error that names the place and the cause. */
export function parsePack(text: string): Pack {
  if (new TextEncoder().encode(text).length > MAX_PACK_BYTES) throw new Error('A site pack is at most 1 MB.');
  let data: unknown;
  try {
    data = JSON.parse(text.trimStart());
  } catch (error) {
    throw new Error(`The site pack is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
  const result = Pack.safeParse(data);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'top level'}: ${message}`);
  throw new Error(`The site pack is not valid. ${problems.join('; ')}`);
}
