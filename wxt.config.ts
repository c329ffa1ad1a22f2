import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'wxt';
import { MANIFEST_KEY } from './lib/messages/extension-id';
import { notices } from './lib/packaging/notices';

export default defineConfig({
  modules: ['@wxt-dev/module-react'],
  imports: false,
  outDir: 'dist',
  outDirTemplate: 'extension',
  vite: () => ({ plugins: [tailwindcss()] }),
  hooks: notices,
  manifest: {
    name: 'Ambit',
    default_locale: 'en',
    description: '__MSG_description__',
    key: MANIFEST_KEY,
    // The first release with Ed25519 in WebCrypto.
    minimum_chrome_version: '137',
    host_permissions: ['<all_urls>'],
    action: { default_title: '__MSG_open__' },
    permissions: [
      'sidePanel',
      'storage',
      'unlimitedStorage',
      'notifications',
      'tabs',
      'debugger',
      'privacy',
      'downloads',
      'declarativeNetRequest',
      'webNavigation',
      'webRequest',
    ],
  },
});
