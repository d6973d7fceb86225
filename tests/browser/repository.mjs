import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** Makes a repository in `folder` of the checkout as it stands, uncommitted changes included, and gives its URL. */
export function commitWorkingTree(folder) {
  mkdirSync(folder);
  const git = (...args) => execFileSync("git", ["--git-dir", folder, ...args], { stdio: "pipe" });
  git("init", "--bare");
  git("--work-tree", ".", "add", "--all");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  git("--work-tree", ".", ...author, "commit", "--no-verify", "--message", "Test");
  return pathToFileURL(folder).href;
}
