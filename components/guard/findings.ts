import { formatList } from '@/components/ui/format';
import { t } from '@/lib/language/messages';
import type { GuardStatus } from '@/lib/messages/guard';
import type { Status } from '@/lib/messages/status';
import { countTabs, describeBlocked } from './notices';

export interface Findings {
  protected: string[];
  weaker: string[];
  blocked: string[];
  open: string[];
}

const said = (...lines: (string | false)[]): string[] => lines.filter((line) => line !== false);

function ofEveryday(guard: GuardStatus): Findings {
  const has = (kind: string): boolean => guard.scopes.some((scope) => scope.kind === kind);
  const sites = guard.scopes.flatMap((scope) => (scope.kind === 'site' ? scope.site : []));
  const armed = countTabs(guard, 'armed');
  const unarmed = guard.tabs.length - armed;
  const early = guard.tabs.filter((tab) => tab.early && tab.state === 'armed').length;
  const partly = !has('everything');
  return {
    protected: said(
      armed > 0 &&
        t(
          'HTTP requests and downloads of {count, plural, one {# tab, and of any that it opens} other {# tabs, and of any that they open}}.',
          {
            count: armed,
          },
        ),
      !partly && t('Every new tab, from its first request.'),
      partly && sites.length > 0 && t('Every tab that goes to {sites}.', { sites: formatList(sites) }),
    ),
    weaker: said(
      partly &&
        has('takeovers') &&
        t('A tab that an agent takes over is guarded only after a moment. Guard it beforehand to be safe.'),
      t('If the debugger is forced out of a tab, a request can leave before the block takes hold.'),
      t(
        'A request can also leave as a tab closes, the browser quits or Ambit reloads. Stop the agent first.',
      ),
      t('“I’m driving” cannot shut an agent out here.'),
    ),
    blocked: said(
      unarmed > 0 &&
        t(
          'Everything from {count, plural, one {# guarded tab} other {# guarded tabs}} that Ambit is not attached to.',
          { count: unarmed },
        ),
      t(
        'In guarded tabs: service and shared workers, background and deferred fetches, and the browser’s own sign-in and payment sheets. Pages are not preloaded in any tab.',
      ),
      ...guard.blocked.map(describeBlocked),
    ),
    open: said(
      partly && guard.tabs.length === 0 && t('No tab is guarded now.'),
      early > 0 &&
        t(
          'A page’s own tools and open WebSockets in {count, plural, one {# tab that} other {# tabs that}} loaded before the guard came. A reload mends that.',
          { count: early },
        ),
      partly &&
        guard.tabs.length > 0 &&
        t('Every other tab, also one that an agent’s extension opens at an address.'),
      partly &&
        guard.tabs.length > 0 &&
        t('GET requests of a site’s running workers, unless you guard the site.'),
      partly &&
        sites.length > 0 &&
        t('A guarded site where an unguarded tab shows it in a frame, or sends to it.'),
      t('Incognito windows, and what another extension sends from its own pages.'),
      t(
        'An agent that moves your mouse can press Approve. Only an enrolled passkey keeps it from money and access.',
      ),
    ),
  };
}

/** What is and is not protected at this moment. */
export function findingsOf({ sealed, everyday }: Status): Findings {
  const own = everyday
    ? ofEveryday(everyday)
    : {
        protected: said(
          sealed !== null &&
            t(
              'HTTP requests from every tab, frame and worker of the sealed browser. Agents cannot see or answer this panel.',
            ),
        ),
        weaker: [],
        blocked: [
          t(
            'Sites’ service workers handling requests, preloading, background fetches, and the browser’s own sign-in and payment sheets.',
          ),
        ],
        open: [],
      };
  return {
    ...own,
    weaker: [
      ...own.weaker,
      t(
        'WebSocket messages and a page’s own tools are checked inside the page, where a determined agent can get around the check.',
      ),
      t('Ambit reads what a request says. A hostile site can give a harmful one a harmless name.'),
    ],
    open: [
      ...own.open,
      t('WebRTC and WebTransport.'),
      t('An agent that has a shell on this computer, or a raw debugging port on the browser.'),
    ],
  };
}
