/**
 * Runs before a guarded page's own scripts, and takes away what would send requests that a tab's debugger never
 * sees. Pages fall back to ways that it does see. A script that is out to get around this can.
 */
export const PRELUDE = `{
  for (const name of ['SharedWorker', 'fetchLater', 'PaymentRequest', 'BackgroundFetchManager', 'IdentityCredential'])
    delete globalThis[name];
  delete globalThis.ServiceWorkerRegistration?.prototype.backgroundFetch;
  const refuse = () => Promise.reject(new DOMException('This is off in a tab that Ambit guards.', 'NotSupportedError'));
  if (globalThis.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = refuse;
  if (globalThis.CredentialsContainer) {
    const { get } = CredentialsContainer.prototype;
    CredentialsContainer.prototype.get = function (options) {
      return options?.identity ? refuse() : get.call(this, options);
    };
  }
  // A closing tab loses its debugger before its page stops. A cached page keeps it, and may come back.
  addEventListener('pagehide', ({ persisted, isTrusted }) => {
    if (persisted || !isTrusted) return;
    const policy = Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: "default-src 'none'" });
    (document.head ?? document.documentElement.appendChild(document.createElement('head'))).append(policy);
  }, true);
}`;

/** Closes the same for a document that loads under guard, in a way that no script can undo. */
export const PERMISSIONS_POLICY =
  'deferred-fetch=(), deferred-fetch-minimal=(), identity-credentials-get=(), payment=()';
