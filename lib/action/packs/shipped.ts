import gitea from './gitea.json' with { type: 'json' };
import { Pack } from './pack';
import roundcube from './roundcube.json' with { type: 'json' };
import wordpress from './wordpress.json' with { type: 'json' };

export const SHIPPED_PACKS: readonly Pack[] = [gitea, roundcube, wordpress].map((file) => Pack.parse(file));
