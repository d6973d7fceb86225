import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Served {
  origin: string;
  close(): void;
}

/** Serves on loopback only. Port 0 takes any free one. */
export async function serve(listener: RequestListener, port = 0): Promise<Served> {
  const server = createServer(listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The built site, and beside it the examples with the files that they name. */
export function siteFiles(folder = "dist"): RequestListener {
  const [site, checkout] = [sirv(folder, { dev: true }), sirv(".", { dev: true })];
  return (request, response) => {
    request.url = request.url?.replace(/^\/dist\//, "/");
    const isExample = /^\/(examples|node_modules\/three\/build)\/\w[\w.-]*$/.test(request.url ?? "");
    (isExample ? checkout : site)(request, response);
  };
}
