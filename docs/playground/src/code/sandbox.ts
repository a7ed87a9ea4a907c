// The code runs in a worker, so it has no page and can be ended at any time. A worker of this page
// would still share its origin, with the storage and the network. One of a sandboxed frame does not.
import type { Report, Request } from "./report.js";
import workerUrl from "./worker/main.ts?worker&url";

/** The worker reports at least this often, unless it is stuck or has died. */
const SILENCE_SECONDS = 10;

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ data: { program, request }, ports }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([program], { type: "text/javascript" })));
    worker.postMessage(request, [...ports]);
  };
</script>`;

/** Runs the code, and gives a function that ends it. */
export function runInSandbox(request: Request, receive: (report: Report) => void): () => void {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  frame.sandbox.add("allow-scripts");
  const { port1, port2 } = new MessageChannel();
  let isStopped = false;
  let timer: number | undefined;

  const fail = (text: string): void => {
    if (!isStopped) receive({ kind: "fault", text });
  };
  const awaitReport = (): void => {
    clearTimeout(timer);
    const text = `The code gave no sign of life for ${SILENCE_SECONDS} seconds. It never ends, waits for something that never comes, or has used up the memory.`;
    timer = window.setTimeout(() => fail(text), 1000 * SILENCE_SECONDS);
  };
  const start = (program: string): void => {
    if (isStopped) return;
    frame.onload = () => frame.contentWindow?.postMessage({ program, request }, "*", [port2]);
    document.body.append(frame);
    awaitReport();
  };
  port1.onmessage = ({ data }: MessageEvent<Report>) => {
    awaitReport();
    receive(data);
  };
  loadProgram().then(start, () => fail("The library could not be loaded. Try again."));

  return () => {
    isStopped = true;
    clearTimeout(timer);
    port1.onmessage = null;
    port1.close();
    frame.remove();
  };
}

async function loadProgram(): Promise<string> {
  const response = await fetch(workerUrl);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}
