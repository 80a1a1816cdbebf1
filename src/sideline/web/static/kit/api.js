// The server's HTTP routes.

/** A reason without the name of its setting, which is of use only to whoever runs the server. @param {string} reason */
export const forPlayers = (reason) => reason.replace(/ \(SIDELINE_\w+\)/g, "");

export class Refusal extends Error {
  /** @param {string} reason @param {number} status 0 when the server was not reached. */
  constructor(reason, status) {
    super(forPlayers(reason));
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {{body?: unknown, token?: string, method?: string}} [options] With a body, it is a POST.
 *   A file goes as it is, and anything else as JSON.
 */
export async function request(path, { body, token, method = body ? "POST" : "GET" } = {}) {
  const response = await fetch(path, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  }).catch(() => {
    throw new Refusal("Can't reach Sideline. Check the Wi-Fi, and that it is still running.", 0);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(
    answer.error ?? answer.reason ?? `Sideline answered ${response.status}.`,
    response.status,
  );
}

/** @param {string} path @param {{body?: unknown, token?: string}} [options] */
export const api = async (path, options) => (await request(path, options)).json();

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
