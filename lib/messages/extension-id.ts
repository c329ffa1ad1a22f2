/** The browser derives the id from this public key and files every stored record under it. Never change it. */
export const MANIFEST_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAodlUTeQdC290T1/ANRPYchAwDZrICgGMOsmUdvLv+8R/1XryWhIzUA3MIh228ctvr0WxR1T9aJyQl2rBcpuJPAaTWP2Kv8liNHO6dg1EyOCOy4uk5+LKVnEGTKm8ZfQtzzXHviyNm3os8WlBCK18ygkjmAqN1P7N+JsQiUp977+t0fD3ew8Czrbe35CW9KCFzSppe+25xTRSti2LZqv0GeWknfykRlD3cpYetTQ0CCSFn5DLYIlgX6XJG4bDJToH5Jo9L++IR8As1FUXvsxZn9WhV0MrUzXhwJu1ZMtSYBINWz1Hf6btxSdsBwqUG/srzKs/RnJ89u9HMhsQCOtV/QIDAQAB';

const host = globalThis as { chrome?: { runtime?: { id?: string } } };

/** A copy from the store has an id of the store's choosing. Outside the browser, this is the id that the key gives. */
export const EXTENSION_ID = host.chrome?.runtime?.id ?? 'bblfalpmhjcogebonhaiaohlflhlgeoe';
export const EXTENSION_ORIGIN = `chrome-extension://${EXTENSION_ID}`;
export const PANEL_URL = `${EXTENSION_ORIGIN}/sidepanel.html`;
export const WORKER_URL = `${EXTENSION_ORIGIN}/background.js`;
