import { finding } from '@/lib/action/finding';
import type { Detector } from './detector';

const BUILD_FILE =
  /(^|\/)(\.(github|gitea|forgejo)\/(.*\/)?(workflows|actions)(\/|$)|\.(circleci|buildkite|woodpecker)\/|Jenkinsfile$|(\.(gitlab-ci|drone|travis|woodpecker|cirrus)|\.?appveyor|cloudbuild|buildspec|(azure|bitbucket)-pipelines)\.ya?ml$)/;

/** A commit is an edit, unless it changes what the server runs on every push. */
export const buildFile: Detector = {
  examines: ['write', 'unknown'],
  detect({ key, value }) {
    return /(^|_)(path|file_?name)$/.test(key) && isBuildFile(value)
      ? finding('install', `The field ${key} names a file that the server runs`, 'workflow')
      : null;
  },
};

export function isBuildFile(path: string): boolean {
  return BUILD_FILE.test(path.slice(-500).trim());
}
