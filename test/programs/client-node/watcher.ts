// Prints the events of the ConfigMaps in one namespace, until it is told to stop.
import { KubeConfig } from "@kubernetes/client-node";
import { ObjectClient } from "./src/k8s/client-node.js";
import { ConfigMap } from "./src/k8s/v1/ConfigMap.js";

const config = new KubeConfig();
config.loadFromFile(process.env["KUBECONFIG"] ?? "");
const stop = new AbortController();
process.once("SIGTERM", () => stop.abort());

const options = { namespace: "watched", labelSelector: "!hidden", signal: stop.signal, onRetry: () => {} };
for await (const { type, object } of new ObjectClient(config).watch(ConfigMap, options))
  console.log(type, object.kind, object.metadata.name, object.data?.["step"]);
