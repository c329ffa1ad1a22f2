import { Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '@/components/ui/Section';

const CASES = [
  {
    icon: <Check className="h-lh text-good" />,
    title: 'Checked',
    text: 'HTTP requests from every tab, frame and worker of the sealed browser. Agents cannot see or answer this panel.',
  },
  {
    icon: <Minus className="h-lh text-warn" />,
    title: 'Can be fooled',
    text: 'Ambit reads what a request says. A hostile site can give a harmful one a harmless name.',
  },
  {
    icon: <X className="h-lh text-danger" />,
    title: 'Not checked',
    text: 'WebSockets, WebRTC and WebTransport. Some chat apps send their messages this way.',
  },
  {
    icon: <X className="h-lh text-danger" />,
    title: 'Out of scope',
    text: 'An agent that has a shell on this computer, or a raw debugging port on the browser, can go around Ambit.',
  },
];

export function Coverage(): ReactNode {
  return (
    <Section title="What is protected">
      {CASES.map(({ icon, title, text }) => (
        <div key={title} className="flex gap-2">
          {icon}
          <div>
            <h3 className="font-medium">{title}</h3>
            <p className="text-xs text-muted">{text}</p>
          </div>
        </div>
      ))}
    </Section>
  );
}
