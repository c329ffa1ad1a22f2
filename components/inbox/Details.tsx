import type { ReactNode } from 'react';
import { words } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import type { RequestPreview } from '@/lib/action/action';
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
        {terms.map(([term, value], index) => (
          <div key={index} className="contents">
            <dt className="text-muted first-letter:uppercase">
              <Untrusted text={words(term)} />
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
  const { blastRadius, ...modifiers } = action.modifiers;
  return (
    <div className="mt-1">
      <Part title="Request">
        <UntrustedBlock code label="Request line and headers" text={headOf(request)} />
        {request.body && <UntrustedBlock code label="Request body" text={request.body} />}
        {request.omitted && (
          <p className="text-muted">
            <Untrusted text={request.omitted} />
          </p>
        )}
      </Part>
      <Part title="Reasons">
        <Lines
          texts={[
            ...verdict.reasons,
            ...verdict.rules.map(
              ({ envelope, path, text }) => `Rule: ${text} (${envelope ?? 'built in'}, ${path})`,
            ),
          ]}
        />
      </Part>
      <Terms
        title="Action"
        terms={[
          ['verbs', action.verbs.map(words).join(', ') || 'unknown'],
          ['level', action.level],
          ['impact class', verdict.impact.class],
          ['rung', words(verdict.rung)],
          ['facts vouched by', action.vouchedBy ?? 'nobody'],
          ...(action.saferRoute ? [['safer route', action.saferRoute] as [string, string]] : []),
        ]}
      />
      <Terms title="Evidence" terms={action.evidence.map(({ about, because }) => [about, because])} />
      <Terms
        title="Impact factors"
        terms={Object.entries(verdict.impact.factors).map(([name, { level, evidence }]) => [
          name,
          `${level}: ${evidence}`,
        ])}
      />
      <Terms title="Vector" terms={Object.entries(action.vector)} />
      <Terms
        title="Modifiers"
        terms={[
          ...Object.entries(modifiers).map(([name, value]): [string, string] => [name, words(value)]),
          ['resources reached', String(blastRadius.resources ?? 'unknown')],
          ['people reached', String(blastRadius.subjects ?? 'unknown')],
        ]}
      />
    </div>
  );
}
