/** A page's Content-Security-Policy can be read only from the event that tells of a refusal. */

/** That event may come this many ms after the failure, or never, if the cause was another. */
const LONGEST_WAIT = 100;
const WIDE_SOURCE = /^('self'|https?:)$|\*/;

/** Listens for the refusal of a worker. Its `text` is that of the policy, or else empty. */
export function nextRefusal(): { text(): Promise<string>; stop(): void } {
  const listening = new AbortController();
  const heard = new Promise<string>((resolve) => {
    const hear = ({ blockedURI, disposition, originalPolicy }: SecurityPolicyViolationEvent) =>
      blockedURI.startsWith("blob") && disposition === "enforce" && resolve(originalPolicy);
    addEventListener("securitypolicyviolation", hear, { signal: listening.signal, capture: true });
  });
  return {
    text: () => Promise.race([heard, new Promise<string>((resolve) => setTimeout(resolve, LONGEST_WAIT, ""))]),
    stop: () => listening.abort(),
  };
}

/** Whether a file on the page's origin might be both fetched and run as a worker. */
export function allowsOwnFile(policy: string): boolean {
  const directives = policy.split(";").map((directive) => directive.trim().toLowerCase().split(/\s+/));
  const mayMatch = (source: string) => WIDE_SOURCE.test(source) || source.includes(location.hostname);
  return [["worker", "child", "script"], ["connect"]].every((kinds) => {
    const inForce = [...kinds, "default"].flatMap((kind) => directives.filter(([name]) => name === `${kind}-src`));
    return inForce[0]?.slice(1).some(mayMatch) ?? true;
  });
}
