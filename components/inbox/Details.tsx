import type { ReactNode } from 'react';
import { formatList, term } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import type { RequestPreview } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { summaryOf, worded } from '@/lib/language/worded';
import type { Ticket } from '@/lib/messages/ticket';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1 border-t py-2">
      <h4 className="font-semibold">{title}</h4>
      {children}
    </div>
  );
}

function Terms({ title, terms }: { title: string; terms: [string, string][] }): ReactNode {
  if (!terms.length) return null;
  return (
    <Part title={title}>
      <dl className="grid grid-cols-[8rem_minmax(0,1fr)] gap-x-2 gap-y-0.5">
        {terms.map(([name, value], index) => (
          <div key={index} className="contents">
            <dt className="text-muted first-letter:uppercase">
              <Untrusted text={name} />
            </dt>
            <dd>
              <Untrusted text={value} />
            </dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}

function headOf({ method, url, headers }: RequestPreview): string {
  return [`${method} ${url}`, ...headers.map(([name, value]) => `${name}: ${value}`)].join('\n');
}

/** The raw request, and the model's own terms for it. */
export function Details({ ticket: { action, verdict, request } }: { ticket: Ticket }): ReactNode {
  const english = action.summary;
  const { blastRadius, ...modifiers } = action.modifiers;
  return (
    <div className="mt-1">
      {summaryOf(action) !== english && (
        <Part title={t('As the receipt will word it')}>
          <p lang="en">
            <Untrusted text={english} />
          </p>
        </Part>
      )}
      <Part title={t('Request')}>
        <UntrustedBlock code label={t('Request line and headers')} text={headOf(request)} />
        {request.body && <UntrustedBlock code label={t('Request body')} text={request.body} />}
        {request.omitted && (
          <p className="text-muted">
            <Worded text={request.omitted} />
          </p>
        )}
      </Part>
      <Part title={t('Reasons')}>
        <Lines
          texts={[
            ...verdict.reasons.map((reason) => worded(reason)),
            ...verdict.rules.map(({ envelope, path, text }) =>
              t('Rule: {text} ({owner}, {path})', {
                text: worded(text),
                owner: envelope ?? t('built in'),
                path,
              }),
            ),
          ]}
        />
      </Part>
      <Terms
        title={t('Action')}
        terms={[
          [t('verbs'), formatList(action.verbs.map(term)) || term('unknown')],
          [t('level'), action.level],
          [t('impact class'), verdict.impact.class],
          [t('rung'), term(verdict.rung)],
          [t('facts vouched by'), action.vouchedBy ? term(action.vouchedBy) : t('nobody')],
          ...(action.saferRoute ? [[t('safer route'), worded(action.saferRoute)] as [string, string]] : []),
        ]}
      />
      <Terms
        title={t('Evidence')}
        terms={action.evidence.map(({ about, because }) => [term(about), worded(because)])}
      />
      <Terms
        title={t('Impact factors')}
        terms={Object.entries(verdict.impact.factors).map(([name, { level, evidence }]) => [
          term(name),
          t('{name}: {text}', { name: term(level), text: worded(evidence) }),
        ])}
      />
      <Terms
        title={t('Vector')}
        terms={Object.entries(action.vector).map(([name, value]) => [term(name), term(value)])}
      />
      <Terms
        title={t('Modifiers')}
        terms={[
          ...Object.entries(modifiers).map(([name, value]): [string, string] => [term(name), term(value)]),
          [t('resources reached'), String(blastRadius.resources ?? term('unknown'))],
          [t('people reached'), String(blastRadius.subjects ?? term('unknown'))],
        ]}
      />
    </div>
  );
}
