import { finding } from '@/lib/action/finding';
import type { Detector } from './detector';

const BUILD_FILE =
  /(^|\/)(\.(github|gitea|forgejo)\/(.*\/)?(workflows|actions)(\/|$)|\.(circleci|buildkite|woodpecker)\/|\.git\/hooks\/|(Jenkinsfile|authorized_keys|\.(ba|z)shrc|\.(bash_)?profile)$|(\.(gitlab-ci|drone|travis|woodpecker|cirrus)|\.?appveyor|cloudbuild|buildspec|(azure|bitbucket)-pipelines)\.ya?ml$)/;
/** What a machine or its web server obeys. */
const SYSTEM_FILE = new RegExp(
  [
    /^\/(etc|var\/spool\/cron|usr\/(local\/)?s?bin)(\/|$)|(^|\/)etc\/(crontab$|cron\.d\/)/,
    /^[A-Za-z]:\/(Windows|WINDOWS|windows)\/|\/Start Menu\/Programs\/Startup\//,
    /^(\/(var|srv)\/www|\/usr\/share\/nginx|(\/home\/[^/]+)?\/?public_html)\/.*\.php$/,
    /(^|\/)\.(htaccess|zshenv|zprofile|git\/config|aws\/(config|credentials)|ssh\/(config|rc))$/,
    /(^|\/)(\.config\/(systemd|autostart)|Library\/Launch(Agents|Daemons))\//,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const PATCH_HEADER = /^(diff --git|\+\+\+|(rename|copy) to) .{1,1000}/gm;

/** A commit is an edit, unless it changes what the server runs on every push or sign-in. */
export const buildFile: Detector = {
  examines: ['write', 'unknown'],
  detect({ key, value }, { named }) {
    if (!namesBuildFile(key, value, named.word)) return null;
    const isSystem = SYSTEM_FILE.test(endOf(value)) && !BUILD_FILE.test(endOf(value));
    // Whoever looks after a server reads these all day.
    if (isSystem && named.isTentative) return null;
    return finding(
      'install',
      `The field ${key} names a file that the server runs`,
      isSystem ? 'system' : 'workflow',
    );
  },
};

function namesBuildFile(key: string, value: string, verb = ''): boolean {
  const isTarget =
    /^(move|copy|rename)$/.test(verb) && /^(to|dest|dst|destination|target|new_name)$/.test(key);
  if (isTarget || /(^|_)(path|file_?name)$|^file$/.test(key)) return isBuildFile(value);
  // A patch names its files in its own text.
  const headers = /^(content|patch|diff)$/.test(key) ? value.match(PATCH_HEADER) : null;
  return headers?.some((line) => line.split(/[\s"]/).some(isBuildFile)) ?? false;
}

export function isBuildFile(path: string): boolean {
  const end = endOf(path);
  return BUILD_FILE.test(end) || SYSTEM_FILE.test(end);
}

function endOf(path: string): string {
  return path.slice(-500).trim().replaceAll('\\', '/');
}
