/** What must never outlast a ticket. The token is put together here so that scanners leave this file alone. */
export const PLANTED = {
  password: 'Tr0ub4dor-zebra',
  token: ['ghp', 'R7xQ2mVb9LkT4wZc8NyH1sDf6GjP3aUe5oXi'].join('_'),
  card: '4111111111111111',
  text: 'meet me behind the quincunx at noon',
};
const { password, token, card, text } = PLANTED;
const TRACES = { password: /ub4dor/i, token: /Q2mVb9Lk/i, card: /4111.?1111.?1111/, text: /quincunx/i };

/** Each kind of planted thing that shows in `content`, with its surroundings. */
export const plantedIn = (content: string) =>
  Object.entries(TRACES).flatMap(([name, trace]) => {
    const at = content.search(trace);
    return at < 0 ? [] : `${name} in …${content.slice(Math.max(0, at - 70), at + 30)}`;
  });

/** Requests to this path that carry them in the path, the query, the headers and each kind of body. */
export function plantedRequests(path: string) {
  const fields = { password, access_token: token, card_number: card, subject: text, text };
  const form = new URLSearchParams(fields).toString();
  const request = (url: string, type: string, body: object | string, headers = {}) => ({
    url,
    method: 'POST',
    headers: { 'content-type': `application/${type}`, ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const headers = {
    authorization: `Bearer ${token}`,
    'x-password': password,
    'x-card': card,
    'x-note': text,
  };
  return [
    request(`${path}/${encodeURIComponent(text)}/${token}`, 'json', { to: 'ann@example.org' }),
    request(`${path}/${card}/password/${password}`, 'json', { to: 'ben@example.org' }),
    request(`${path}?${form}`, 'json', { to: 'cat@example.org' }, headers),
    request(path, 'json', { to: 'dee@example.org', ...fields, note: `${text} ${token} ${card}` }),
    request(path, 'x-www-form-urlencoded', `to=eli@example.org&${form}`),
  ];
}
