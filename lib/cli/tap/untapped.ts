/**
 * Web features whose requests the browser makes for itself, where no tap sees them. A page, and so an agent,
 * chooses their addresses, and for Background Fetch the method and body too.
 */
const UNTAPPED = {
  '--disable-features': [
    'FedCm',
    'WebPayments',
    'InterestGroupStorage',
    'SharedStorageAPI',
    'ConversionMeasurement',
  ],
  '--disable-blink-features': ['BackgroundFetch', 'FedCm', 'PaymentRequest'],
};

/** A site can switch WebMCP on for itself with a trial token, too late for the page link. So it is on from the start. */
const FEATURES = { ...UNTAPPED, '--enable-features': ['WebMCP'] };

/** Flags that switch those features. The browser takes a flag's last use, so these repeat the user's lists. */
export function closeUntapped(userFlags: string[]): string[] {
  return Object.entries(FEATURES).map(([flag, features]) => {
    const theirs = userFlags
      .filter((given) => given.startsWith(`${flag}=`))
      .map((given) => given.slice(flag.length + 1));
    return `${flag}=${[...theirs, ...features].join()}`;
  });
}
