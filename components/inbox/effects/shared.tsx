import type { ReactNode } from 'react';
import { Fact } from '@/components/ui/Facts';
import { Lines } from '@/components/ui/Lines';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import type { Action, Audience, RequestPreview } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';

const NAMES_INLINE = 4;

export const AUDIENCES: Record<Audience, string | null> = {
  self: t('Only you'),
  internal: t('People in this workspace'),
  named_external: t('Named people outside'),
  bounded_group: t('A group'),
  public: t('Anyone'),
  unknown: null,
};

/** Every recipient can be read: a long list scrolls, and is never cut. */
export function Recipients({ label, names }: { label: string; names: string[] }): ReactNode {
  const many = names.length > NAMES_INLINE;
  const lookalike = names.some((name) => /@.*(\P{ASCII}|xn--)/u.test(name.toLowerCase()));
  const warnings = [
    many && t('{count, plural, one {# recipient} other {# recipients}}', { count: names.length }),
    lookalike && t('A domain may be a lookalike'),
  ];
  return (
    <Fact label={label} warning={warnings.filter(Boolean).join('. ') || false}>
      {many ? <UntrustedBlock label={t('Recipients')} text={names.join('\n')} /> : <Lines texts={names} />}
    </Fact>
  );
}

export function Files({ names }: { names: string[] }): ReactNode {
  const many = names.length > NAMES_INLINE;
  return (
    <Fact
      label={t('Files')}
      warning={many && t('{count, plural, one {# file} other {# files}}', { count: names.length })}
    >
      {many ? (
        <UntrustedBlock label={t('Files')} text={names.join('\n')} />
      ) : (
        names.length > 0 && <Lines texts={names} />
      )}
    </Fact>
  );
}

/** The thing acted on, unless the summary has just said it or it is a bare noun such as "message". */
export function Target({ label, action: { facts, summary } }: { label: string; action: Action }): ReactNode {
  const { target } = facts;
  return (
    <Fact label={label}>
      {target && !summary.includes(target) && /[^a-z]/.test(target) && worded(target, 'target')}
    </Fact>
  );
}

export function Items({ count }: { count: number | null }): ReactNode {
  return (
    <Fact
      label={t('Count')}
      warning={
        count !== null && count > 1 && t('{count, plural, one {# item} other {# items}} at once', { count })
      }
    />
  );
}

export function RequestLine({ method, url }: RequestPreview): ReactNode {
  return (
    <Fact label={t('Request')}>
      <code className="text-xs">
        <Untrusted text={`${method} ${url}`} />
      </code>
    </Fact>
  );
}

export function DataSent({ body }: { body: string | null }): ReactNode {
  return (
    <Fact wide label={t('Data sent')}>
      {body && body !== '{}' && <UntrustedBlock code label={t('Data sent')} text={body} />}
    </Fact>
  );
}

export function Words({ facts: { subject, text } }: Action): ReactNode {
  return (
    <>
      <Fact label={t('Subject')}>{subject}</Fact>
      <Fact wide label={t('Text')}>
        {text && <UntrustedBlock label={t('Text')} text={text} />}
      </Fact>
    </>
  );
}
