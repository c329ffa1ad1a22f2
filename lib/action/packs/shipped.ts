import gitea from './gitea.json' with { type: 'json' };
import gmail from './gmail.json' with { type: 'json' };
import { Pack } from './pack';
import protonMail from './proton-mail.json' with { type: 'json' };
import roundcube from './roundcube.json' with { type: 'json' };
import wordpress from './wordpress.json' with { type: 'json' };

export const SHIPPED_PACKS: readonly Pack[] = [gitea, roundcube, wordpress, gmail, protonMail].map((file) =>
  Pack.parse(file),
);
