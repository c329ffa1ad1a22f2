import { t } from '@/lib/language/messages';
import { Assertion, Attestation, CHALLENGE_MS, type CredentialLabel } from '@/lib/messages/step-up';

/** EdDSA, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

const described = (credentials: CredentialLabel[]): PublicKeyCredentialDescriptorJSON[] =>
  credentials.filter(({ type }) => type === 'passkey').map(({ id }) => ({ id, type: 'public-key' }));

async function flatten(asked: Promise<Credential | null>): Promise<unknown> {
  try {
    const { id, response } = ((await asked) as PublicKeyCredential).toJSON() as {
      id: string;
      response: object;
    };
    return { ...response, id };
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'InvalidStateError')
      throw new Error(t('That device already holds a passkey for Ambit.'), { cause: error });
    if (name === 'NotAllowedError')
      throw new Error(t('The passkey was cancelled, or could not verify you.'), { cause: error });
    throw error;
  }
}

/** No RP ID is named, so the browser uses the extension's origin. */
export async function signWithPasskey(challenge: string, credentials: CredentialLabel[]): Promise<Assertion> {
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON({
    challenge,
    allowCredentials: described(credentials),
    userVerification: 'required',
    timeout: CHALLENGE_MS,
  });
  return Assertion.parse(await flatten(navigator.credentials.get({ publicKey })));
}

/** A device that holds one of `enrolled` refuses, so that it cannot stand for two people. */
export async function createPasskey(
  challenge: string,
  name: string,
  enrolled: CredentialLabel[],
): Promise<Attestation> {
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON({
    challenge,
    rp: { name: 'Ambit' },
    user: { id: challenge, name, displayName: name },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ alg, type: 'public-key' })),
    excludeCredentials: described(enrolled),
    authenticatorSelection: { userVerification: 'required' },
    timeout: CHALLENGE_MS,
  });
  return Attestation.parse(await flatten(navigator.credentials.create({ publicKey })));
}
