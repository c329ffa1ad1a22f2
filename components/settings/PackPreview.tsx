import type { ReactNode } from 'react';
import { formatList, term } from '@/components/ui/format';
import { Notice } from '@/components/ui/Notice';
import { UntrustedBlock } from '@/components/ui/Untrusted';
import type { Endpoint, Pack } from '@/lib/action/packs/pack';
import { t } from '@/lib/language/messages';
import { PackLine } from './PackLine';

/** Leaves out the pack's own summary, which could make anything sound harmless. */
function describe({ method, path, query, body, kind, verbs = [], impact_class }: Endpoint): string {
  const fields = Object.entries({ ...query, ...body }).map(
    ([name, value]) => `${name}=${[value].flat().join('|')}`,
  );
  const verdict = kind === 'high' ? formatList([...verbs.map(term), impact_class ?? []].flat()) : term(kind);
  return `${[[method].flat().join('|'), path, ...fields].join(' ').replaceAll('\n', '\\n')} → ${verdict}`;
}

function Listing({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (!lines.length) return null;
  return (
    <div>
      <h4 className="mb-1 text-xs font-medium">{title}</h4>
      <UntrustedBlock code label={title} text={lines.join('\n')} />
    </div>
  );
}

/** What a pack would change, shown before it is saved. */
export function PackPreview({ pack }: { pack: Pack }): ReactNode {
  const lowered = pack.endpoints.filter(({ kind }) => kind !== 'high');
  const high = pack.endpoints.filter(({ kind }) => kind === 'high');
  return (
    <div className="space-y-2 border-t pt-2.5">
      <PackLine pack={pack} />
      <Notice tone="warn" role="status">
        {lowered.length > 0 &&
          `${t('This pack can let {count, plural, one {# endpoint} other {# endpoints}} pass without asking.', { count: lowered.length })} `}
        {pack.sites === 'self-hosted'
          ? t("Its word replaces Ambit's own judgement, on any host. Add it only if you trust its author.")
          : t("Its word replaces Ambit's own judgement. Add it only if you trust its author.")}
      </Notice>
      <Listing title={t('Hosts')} lines={pack.sites === 'self-hosted' ? [] : pack.sites} />
      <Listing title={t('Would pass without asking')} lines={lowered.map(describe)} />
      <Listing title={t('Would still ask, as the pack describes them')} lines={high.map(describe)} />
    </div>
  );
}
