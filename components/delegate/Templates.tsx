import { Bot, ChevronRight, MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '@/components/ui/Section';
import { TEMPLATES, type TemplateName } from '@/lib/delegation/templates';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { templateDraft } from './compose/draft';
import { compose } from './view';

const KINDS = [
  { kind: 'chat', title: t('For an AI chat'), Icon: MessageSquare },
  { kind: 'agent', title: t('For a browser agent'), Icon: Bot },
] as const;

export function Templates(): ReactNode {
  return KINDS.map(({ kind, title, Icon }) => (
    <Section key={kind} title={title}>
      {(Object.keys(TEMPLATES) as TemplateName[])
        .filter((name) => TEMPLATES[name].suits === kind)
        .map((name) => (
          <button
            key={name}
            type="button"
            onClick={() => compose(templateDraft(name, Date.now()))}
            className="flex w-full cursor-pointer items-center gap-2.5 text-left -outline-offset-2 first:rounded-t-lg last:rounded-b-lg hover:bg-sunken"
          >
            <Icon className="text-muted" />
            <span className="min-w-0 flex-1">
              <span className="block font-medium">{worded(TEMPLATES[name].title)}</span>
              <span className="block text-xs text-muted">{worded(TEMPLATES[name].description)}</span>
            </span>
            <ChevronRight className="text-muted" />
          </button>
        ))}
    </Section>
  ));
}
