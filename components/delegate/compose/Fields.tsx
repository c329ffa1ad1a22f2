import { ChevronRight } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { Choice, FormErrors, TextField } from '@/components/sites/form/fields';
import { Untrusted } from '@/components/ui/Untrusted';
import { ImpactClass, Verb } from '@/lib/action/action';
import { Capability, Field, Termination } from '@/lib/delegation/delegation';
import { TERMS } from '@/lib/delegation/terms';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { COMMIT_CLASSES } from '@/lib/policy/bounds';
import { fieldName } from '@/components/delegate/words';
import { type Draft, LINES, textAt } from './draft';

const FORM_TERMS = [
  ...TERMS,
  { field: 'authority', path: 'authority.credentials', label: t('Credential names'), free: true },
];

const DATE = t('Such as 2030-01-31, or 2030-01-31T18:00Z.');
const HINTS: Record<string, string> = {
  intent: t('Why the task exists. Left blank, it is the goal. Every child carries it word for word.'),
  'state.ref': t('What the task starts from, such as a page or a document.'),
  'task.deadline': DATE,
  'task.needs': t('Any of {options}.', { options: Capability.options.join(', ') }),
  'authority.actions': t('Any of {options}.', { options: Verb.options.join(', ') }),
  'authority.expires': DATE,
  'authority.subdelegation.max_depth': t('To hand the task on, it also needs the action delegate.'),
  'authority.credentials': t('They are never put in a prompt.'),
  'verification.methods': t('Ambit checks output_contract. You confirm any other.'),
  termination: t('Any of {options}.', { options: Termination.options.join(', ') }),
};
const EXAMPLES: Record<string, string> = {
  'budget.time': t('Such as 30m'),
  'budget.money': t('Such as 20 USD'),
};
/** What a field comes to when nothing is typed in it. */
const WHEN_BLANK: Partial<Record<Field, string>> = { intent: t('The goal'), task: t('The goal alone') };

const REACH: Record<string, string> = {
  W0: t('W0: reads'),
  W1: t('W1: changes that can be undone'),
  W2: t('W2: messages and publishing'),
  W3: t('W3: high impact'),
  W4: t('W4: money, access, permanent deletion'),
};

interface Props {
  draft: Draft;
  onEdit: (path: string, text: string) => void;
  /** The paths that are typed elsewhere on the screen. */
  elsewhere: string[];
}

/** Lineage is Ambit's to keep, and so are the id and intent of what is stored already. */
function isFixed({ base, revises }: Draft, path: string): boolean {
  if (path === 'intent') return !!revises || base.parent_id !== undefined;
  return path === 'root_id' || path === 'parent_id' || (path === 'id' && !!revises);
}

function Term({
  draft,
  onEdit,
  path,
  label,
}: Omit<Props, 'elsewhere'> & { path: string; label: string }): ReactNode {
  const error = use(FormErrors)[path];
  const own = path === 'root_id' && draft.base.root_id === draft.base.id;
  const value = textAt(draft, own ? 'id' : path);
  const onChange = (text: string): void => onEdit(path, text);
  const problem = error && <p className="mt-0.5 text-xs text-danger">{error}</p>;
  if (isFixed(draft, path)) {
    return (
      value && (
        <div>
          <p className="text-xs font-medium">{label}</p>
          <Untrusted text={value} />
          {problem}
        </div>
      )
    );
  }
  if (path === 'authority.commit_class' || path === 'risk.max_impact') {
    const impact = path === 'risk.max_impact';
    return (
      <div>
        <Choice<string>
          label={label}
          value={value}
          options={impact ? ImpactClass.options : COMMIT_CLASSES}
          describe={(option) => REACH[option] ?? option}
          onChange={onChange}
          none={
            impact ? { label: t('As usual for the commit class'), onChoose: () => onChange('') } : undefined
          }
        />
        {problem}
      </div>
    );
  }
  const limit = path.startsWith('budget.');
  const listed = LINES.includes(path);
  return (
    <TextField
      {...{ label, path, value, onChange }}
      lines={!limit}
      hint={HINTS[path]}
      example={EXAMPLES[path] ?? (listed ? t('One to a line') : limit ? t('No limit') : undefined)}
    />
  );
}

function Row({ field, elsewhere, ...form }: Props & { field: Field }): ReactNode {
  const errors = use(FormErrors);
  const terms = FORM_TERMS.filter((term) => term.field === field && !elsewhere.includes(term.path));
  const faulty = terms.some(({ path }) => errors[path]);
  const [open, setOpen] = useState(false);
  if (faulty && !open) setOpen(true);
  const values = terms.flatMap(({ path, label }) => {
    const text = textAt(form.draft, path).replaceAll('\n', ', ');
    if (!text) return [];
    return field === 'budget' || /^[\d.]+$/.test(text)
      ? `${worded(label, 'label')
          .replace(/^(Max|State|Checkpoint) /, '')
          .toLowerCase()} ${text}`
      : text;
  });
  return (
    <div role="group" aria-label={fieldName(field)}>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex w-full cursor-pointer items-center gap-1 px-2 py-1.5 text-left -outline-offset-2 hover:bg-sunken"
      >
        <ChevronRight className={`text-muted ${open ? 'rotate-90' : ''}`} />
        <span className={`w-20 shrink-0 font-medium ${faulty ? 'text-danger' : ''}`}>{fieldName(field)}</span>
        {!open && (
          <span className="min-w-0 truncate text-xs text-muted">
            <Untrusted text={values.join(' · ') || (WHEN_BLANK[field] ?? t('None'))} />
          </span>
        )}
      </button>
      {open && (
        <div className={`grid gap-2 px-3 pt-1 pb-3 ${field === 'budget' ? 'grid-cols-2' : 'grid-cols-1'}`}>
          {terms.map(({ path, label }) => (
            <Term key={path} {...form} path={path} label={worded(label, 'label')} />
          ))}
        </div>
      )}
    </div>
  );
}

/** The fourteen fields, each a line that opens. One with an error opens by itself. */
export function Fields(props: Props): ReactNode {
  return (
    <div className="box divide-y overflow-clip">
      {Field.options.map((field) => (
        <Row key={field} field={field} {...props} />
      ))}
    </div>
  );
}
