// From a join string to a gRPC client that trusts the right referee and no other.

import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import tls from "node:tls";
import { fileURLToPath } from "node:url";
import { credentials, loadPackageDefinition } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

/** @import { ProtoGrpcType } from "./types/referee.js" */

const PROTO = fileURLToPath(new URL("../../proto/hannan/v1/referee.proto", import.meta.url));
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const OPTIONS = {
  "grpc.enable_http_proxy": 0,
  "grpc.keepalive_time_ms": 5000,
  "grpc.keepalive_timeout_ms": 15000,
  "grpc.use_local_subchannel_pool": 1,
};

// A session has 64 bits, which is more than a number holds.
const definition = loadSync(PROTO, { longs: String, enums: String, defaults: true });
const schema = /** @type {ProtoGrpcType} */ (
  /** @type {unknown} */ (loadPackageDefinition(definition))
);
const { RefereeService } = schema.hannan.v1;

/** @param {URL} join */
export async function connect(join) {
  const trust = join.hash.slice(1).toLowerCase();
  if (trust === "" && LOOPBACK.test(join.hostname)) {
    return new RefereeService(join.host, credentials.createInsecure(), OPTIONS);
  }
  if (trust === "ca") {
    return new RefereeService(join.host, credentials.createSsl(), OPTIONS);
  }

  const certificate = await fetchCertificate(join);
  if (createHash("sha256").update(certificate.raw).digest("hex") !== trust) {
    throw new Error("the referee does not have the certificate in the join string");
  }
  const pinned = credentials.createSsl(Buffer.from(certificate.toString()));
  const options = { ...OPTIONS, "grpc.ssl_target_name_override": "hannan" };
  return new RefereeService(join.host, pinned, options);
}

/**
 * Nothing is sent on this connection, so its certificate needs no check yet.
 * @param {URL} join
 */
async function fetchCertificate(join) {
  const socket = tls.connect({
    host: join.hostname.replace(/^\[|\]$/g, ""),
    port: Number(join.port),
    ALPNProtocols: ["h2"],
    rejectUnauthorized: false,
  });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(5000) });
    return new X509Certificate(socket.getPeerCertificate().raw);
  } finally {
    socket.destroy();
  }
}
