/** A made-up repository of manifests, code and scripts, the same on every run. */

import type { SourceFile } from "changelens";

const FILE_BYTES = 10_000;

/** For each extension, a file's first lines and a part that repeats. */
const KINDS: [extension: string, head: string, part: (id: number) => string][] = [
  [
    "yaml",
    "",
    (id) => `---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: service-${id}
  labels: {app: service-${id}, tier: backend}
spec:
  replicas: {{ .Values.replicas }}
  template:
    spec:
      containers:
        - name: api  # serves the lease token
          image: registry.example/service-${id}:1.2.3
          args: ["--listen=:8080", "--timeout=30s"]
`,
  ],
  [
    "go",
    `package main\n\nimport (\n\t"context"\n\t"example.com/kubernetes/client"\n)\n`,
    (id) => `
// Sync${id} renews the lease.
func Sync${id}(ctx context.Context, api *client.Set, name string) error {
	lease, err := api.Leases("default").Get(ctx, name, client.GetOptions{Timeout: ${id}})
	if err != nil {
		return err
	}
	return lease.Renew(ctx)
}
`,
  ],
  [
    "ts",
    `import { Client } from "kubernetes";\nconst client = new Client({ retry: 3 });\n`,
    (id) => `
export async function list${id}(namespace: string): Promise<string[]> {
  const { items } = await client.pods.list({ namespace, limit: ${id}, timeout: 30 });
  return items.filter((pod) => pod.ready).map((pod) => \`\${namespace}/\${pod.name}\`);
}
`,
  ],
  [
    "py",
    "import logging\nfrom kubernetes import client\n",
    (id) => `
def drain_${id}(node, timeout=30):
    """Evicts the node's pods."""
    for pod in client.Core().list_pods(node=node, timeout=timeout).items:
        logging.info("evicting %s", pod.name)
`,
  ],
  [
    "sh",
    "#!/bin/sh\nset -eu\n",
    (id) => `kubectl rollout status deploy/service-${id} --timeout=90s || exit 1\n`,
  ],
];

/** One file in a hundred uses a flag that the made-up changelogs deprecate. */
export function repository(files: number): SourceFile[] {
  return Array.from({ length: files / KINDS.length }, (_, folder) =>
    KINDS.map(([extension, head, part]) => {
      let text = extension === "sh" && folder % 20 === 0 ? `${head}kubelet --lease-quota=2\n` : head;
      for (let id = folder; text.length < FILE_BYTES; id++) text += part(id);
      // Decoded from bytes, the string is flat, as one read from a file is.
      return { path: `service-${folder}/main.${extension}`, text: Buffer.from(text).toString() };
    }),
  ).flat();
}
