using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(name = "main", worker = (
    compatibilityDate = "2025-01-01",
    modules = [
      (name = "workerd.js", esModule = embed "out/workerd/workerd.js"),
      (name = "changelens.wasm", wasm = embed "out/workerd/changelens.wasm"),
    ],
  ))],
);
