/** What the page shows until it has a picture, so that a dark one does not follow a white flash. */

/** The element has yet to load, and with it the rules that read a link. So this looks only for the first look's paper. */
function groundOf({ search, hash }: Location): string | undefined {
  const [common = "", first = ""] = `${search}${hash}`.split(/[?#&;]look\b=?/i);
  const last = (name: string) => [...`${common}&${first}`.matchAll(new RegExp(`[?#&;]${name}=([^&]*)`, "gi"))].at(-1);
  const read = (name: string) => new URLSearchParams(`is=${last(name)?.[1] ?? ""}`).get("is")?.trim() ?? "";
  const paper = [read("paper"), `#${read("paper")}`].find((colour) => CSS.supports("color", colour));
  if (paper) return paper;
  if (/^dark/i.test(read("theme"))) return "var(--night)";
  return /^light/i.test(read("theme")) ? "transparent" : undefined;
}

/** Without a ground in the link, the style sheet follows the system. The picture's own paper may be translucent. */
export function layGround(plate: HTMLElement): void {
  const { style, classList } = document.documentElement;
  style.setProperty("--ground", groundOf(location) ?? "");
  plate.addEventListener("draw", () => classList.remove("blank"), { once: true });
}
