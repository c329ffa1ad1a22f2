import { Shield } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import type { ActiveTab } from '@/components/header/useActiveTab';
import { Button } from '@/components/ui/Button';
import { t } from '@/lib/language/messages';
import type { GuardStatus } from '@/lib/messages/guard';
import { Scopes } from './Scopes';

export function GuardMenu({ guard, tab }: { guard: GuardStatus; tab: ActiveTab | null }): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button small>
          <Shield />
          {t('Guard')}
        </Button>
      </Popover.Trigger>
      <Popover.Content
        aria-label={t('What to guard')}
        align="start"
        sideOffset={6}
        collisionPadding={12}
        className="box z-10 max-h-(--radix-popover-content-available-height) w-72 divide-y overflow-y-auto border-edge shadow-lg *:px-3 *:py-2.5"
      >
        <Scopes guard={guard} tab={tab} />
      </Popover.Content>
    </Popover.Root>
  );
}
