import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { plural } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { UntrustedBlock } from '@/components/ui/Untrusted';
import type { Action, Audience } from '@/lib/action/action';

const NAMES_INLINE = 4;

export const AUDIENCES: Record<Audience, string | null> = {
  self: 'Only you',
  internal: 'People in this workspace',
  named_external: 'Named people outside',
  bounded_group: 'A group',
  public: 'Anyone',
  unknown: null,
};

/** Every recipient can be read: a long list scrolls, and is never cut. */
export function Recipients({ label, names }: { label: string; names: string[] }): ReactNode {
  const many = names.length > NAMES_INLINE;
  const lookalike = names.some((name) => /@.*(\P{ASCII}|xn--)/u.test(name.toLowerCase()));
  const warnings = [many && plural(names.length, 'recipient'), lookalike && 'A domain may be a lookalike'];
  return (
    <Fact label={label} warning={warnings.filter(Boolean).join('. ') || false}>
      {many ? <UntrustedBlock label="Recipients" text={names.join('\n')} /> : <Lines texts={names} />}
    </Fact>
  );
}

export function Files({ names }: { names: string[] }): ReactNode {
  const many = names.length > NAMES_INLINE;
  return (
    <Fact label="Files" warning={many && plural(names.length, 'file')}>
      {many ? (
        <UntrustedBlock label="Files" text={names.join('\n')} />
      ) : (
        names.length > 0 && <Lines texts={names} />
      )}
    </Fact>
  );
}

/** The thing acted on, unless the summary has just said it or it is a bare noun such as "message". */
export function Target({ label, action: { facts, summary } }: { label: string; action: Action }): ReactNode {
  const { target } = facts;
  return <Fact label={label}>{target && !summary.includes(target) && /[^a-z]/.test(target) && target}</Fact>;
}

export function Items({ count }: { count: number | null }): ReactNode {
  return (
    <Fact label="How many" warning={count !== null && count > 1 && `${plural(count, 'item')} at once`} />
  );
}

export function Words({ facts: { subject, text } }: Action): ReactNode {
  return (
    <>
      <Fact label="Subject">{subject}</Fact>
      <Fact wide label="Text">
        {text && <UntrustedBlock label="Text" text={text} />}
      </Fact>
    </>
  );
}
