interface Format {
  type: string;
  /** Starts with fixed text and repeats nothing without a bound, so a scan is linear. */
  pattern: RegExp;
  /** The sites that issue it. Sending it there is using it, not leaking it. */
  issuers?: string[];
}

/**
 * A table in place of a scanning library: masking runs inside synchronous code, on every URL, and needs the
 * issuer of each format to tell a site's own token from a leak.
 */
const FORMATS: Format[] = [
  {
    type: 'private key',
    pattern: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\w+/=\s\\:,]|-(?!-)){0,8000}/,
  },
  {
    type: 'AWS access key',
    pattern: /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/,
    issuers: ['amazonaws.com', 'amazon.com'],
  },
  {
    type: 'GitHub token',
    pattern: /gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{40,255}/,
    issuers: ['github.com'],
  },
  { type: 'GitLab token', pattern: /gl(?:pat|dt|rt|ptt)-[\w-]{20,100}/, issuers: ['gitlab.com'] },
  { type: 'Slack token', pattern: /(?:xox[abcdeprs]|xapp)-[\w-]{10,250}/, issuers: ['slack.com'] },
  {
    type: 'Slack webhook',
    pattern: /T[A-Z0-9]{8,12}\/B[A-Z0-9]{8,12}\/[A-Za-z0-9]{24}/,
    issuers: ['slack.com'],
  },
  {
    type: 'Stripe key',
    pattern: /[sr]k_(?:live|test)_[A-Za-z0-9]{16,250}|whsec_[A-Za-z0-9]{24,100}/,
    issuers: ['stripe.com'],
  },
  { type: 'Anthropic key', pattern: /sk-ant-[\w-]{20,250}/, issuers: ['anthropic.com', 'claude.ai'] },
  {
    type: 'OpenAI key',
    pattern: /sk-(?:(?:proj|svcacct|admin)-[\w-]{20,250}|[A-Za-z0-9]{32,100})/,
    issuers: ['openai.com', 'chatgpt.com'],
  },
  {
    type: 'Google credential',
    pattern: /ya29\.[\w.-]{20,2000}|GOCSPX-[\w-]{20,60}/,
    issuers: ['google.com', 'googleapis.com', 'googleusercontent.com'],
  },
  { type: 'npm token', pattern: /npm_[A-Za-z0-9]{36}/ },
  { type: 'PyPI token', pattern: /pypi-AgE[\w-]{50,500}/ },
  { type: 'Hugging Face token', pattern: /hf_[A-Za-z0-9]{34,40}/, issuers: ['huggingface.co'] },
  { type: 'SendGrid key', pattern: /SG\.[\w-]{22}\.[\w-]{43}/, issuers: ['sendgrid.com'] },
  {
    type: 'Shopify token',
    pattern: /shp(?:at|ca|pa|ss)_[\da-f]{32}/,
    issuers: ['shopify.com', 'myshopify.com'],
  },
  { type: 'DigitalOcean token', pattern: /do[por]_v1_[\da-f]{64}/, issuers: ['digitalocean.com'] },
  { type: 'password in a URL', pattern: /(?<=:\/\/[^\s/:@]{0,64}:)[^\s/@"]{3,128}(?=@[\w-])/ },
  { type: 'JSON web token', pattern: /(?<!-)eyJ[\w-]{8,1000}\.eyJ[\w-]{8,8000}\.[\w-]{0,1000}/ },
  { type: 'card number', pattern: /(?<![.-])[2-6]\d{3}(?:[ -]?\d){9,15}(?![\w-]|\.\d)/ },
];

const ANY_FORMAT = new RegExp(
  `(?<![A-Za-z0-9_])(?:${FORMATS.map(({ pattern }) => `(${pattern.source})`).join('|')})`,
  'g',
);

export interface Match {
  format: Format;
  text: string;
  index: number;
}

export function findSecrets(text: string): Match[] {
  if (text.length < 12) return [];
  const matches: Match[] = [];
  for (const match of text.matchAll(ANY_FORMAT)) {
    const format = FORMATS.find((_, at) => match[at + 1] !== undefined);
    if (format && (format.type !== 'card number' || isCardNumber(match[0]))) {
      matches.push({ format, text: match[0], index: match.index });
    }
  }
  return matches;
}

function isCardNumber(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  if (
    !/^(4\d{15}|5[1-5]\d{14}|2[2-7]\d{14}|3[47]\d{13}|35\d{14}|3[068]\d{12}|6(011|[245]\d\d)\d{12})$/.test(
      digits,
    )
  )
    return false;
  const luhn = [...digits].reverse().reduce((sum, digit, at) => {
    const value = Number(digit) * (at % 2 === 1 ? 2 : 1);
    return sum + (value > 9 ? value - 9 : value);
  }, 0);
  return luhn % 10 === 0;
}
