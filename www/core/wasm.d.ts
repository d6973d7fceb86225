/** The build writes the file beside the script. */
declare module "*/core.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
