import { finding } from '@/lib/action/finding';
import { isOff } from '@/lib/action/parse/fields';
import type { Detector } from './detector';

const CAPACITY =
  /^((num|min|max)_(nodes|instances|replicas)|(node|instance|replica)_count|replicas|cluster_size|(instance|machine|server|node|vm)_(type|class|size)|build_(parameters|args)|engine_version|user_data|startup_script|entrypoint|((build|start|install|run)_)?command|script|custom_(js|javascript|scripts?)|code_?injection\w*)$/;

/** A record that is really a machine: it says how much to run, or what. */
export const capacity: Detector = {
  examines: ['write', 'unknown'],
  detect({ key, value, depth }, { named, keys }) {
    const isManifest = key === 'api_version' && depth === 0 && keys.has('kind');
    return (CAPACITY.test(key) || isManifest) && !isOff(value)
      ? finding('install', `The field ${key} sets what runs`, named.noun)
      : null;
  },
};
