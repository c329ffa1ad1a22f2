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

/** Flags that switch those features off. The browser takes a flag's last use, so these repeat the user's lists. */
export function closeUntapped(userFlags: string[]): string[] {
  return Object.entries(UNTAPPED).map(([flag, features]) => {
    const theirs = userFlags
      .filter((given) => given.startsWith(`${flag}=`))
      .map((given) => given.slice(flag.length + 1));
    return `${flag}=${[...theirs, ...features].join()}`;
  });
}
