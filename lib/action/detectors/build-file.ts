import { finding } from '@/lib/action/finding';
import type { Detector } from './detector';

const BUILD_FILE =
  /(^|\/)(\.(github|gitea|forgejo)\/(.*\/)?(workflows|actions)(\/|$)|\.(circleci|buildkite|woodpecker)\/|\.git\/hooks\/|(Jenkinsfile|authorized_keys|\.(ba|z)shrc|\.(bash_)?profile)$|(\.(gitlab-ci|drone|travis|woodpecker|cirrus)|\.?appveyor|cloudbuild|buildspec|(azure|bitbucket)-pipelines)\.ya?ml$)/;
/** What a machine or its web server obeys. */
const SYSTEM_FILE =
  /^\/(etc|var\/spool\/cron)\/|(^|\/)(\.(htaccess|zshenv|zprofile|ssh\/(config|rc))$|\.config\/(systemd|autostart)\/|Library\/Launch(Agents|Daemons)\/)/;
const PATCH_HEADER = /^(diff --git|\+\+\+|(rename|copy) to) .{1,1000}/gm;

/** A commit is an edit, unless it changes what the server runs on every push or sign-in. */
export const buildFile: Detector = {
  examines: ['write', 'unknown'],
  detect({ key, value }, { named }) {
    if (!namesBuildFile(key, value)) return null;
    const isSystem = SYSTEM_FILE.test(value.slice(-500)) && !BUILD_FILE.test(value.slice(-500));
    // Whoever looks after a server reads these all day.
    if (isSystem && named.isTentative) return null;
    return finding(
      'install',
      `The field ${key} names a file that the server runs`,
      isSystem ? 'system' : 'workflow',
    );
  },
};

function namesBuildFile(key: string, value: string): boolean {
  if (/(^|_)(path|file_?name)$/.test(key)) return isBuildFile(value);
  // A patch names its files in its own text.
  const headers = /^(content|patch|diff)$/.test(key) ? value.match(PATCH_HEADER) : null;
  return headers?.some((line) => line.split(/[\s"]/).some(isBuildFile)) ?? false;
}

export function isBuildFile(path: string): boolean {
  const end = path.slice(-500).trim();
  return BUILD_FILE.test(end) || SYSTEM_FILE.test(end);
}
