// A Slurm cluster of this one machine, on the loopback address, with all its files in one folder.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, vi } from "vitest";

const HOST = hostname().split(".")[0];
const PROGRAMS = ["munged", "mungekey", "slurmctld", "slurmd", "sbatch", "sinfo"];

/** Why no cluster can be started here, if none can. */
export async function obstacle() {
  const missing = PROGRAMS.find(
    (name) => spawnSync("sh", ["-c", `command -v ${name}`]).status !== 0,
  );
  if (missing !== undefined) return `${missing} is not installed`;
  if (process.getuid() !== 0) return "its daemons need root";
  const { address } = await lookup(HOST, 4).catch(() => ({}));
  return address === "127.0.0.1" ? undefined : "its daemons would listen beyond 127.0.0.1";
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

/** Calls `use` with the environment that points Slurm's commands at the cluster. */
export async function withSlurm(use) {
  const folder = mkdtempSync(join(tmpdir(), "statespace-slurm-"));
  const at = (name) => join(folder, name);
  const env = { SLURM_CONF: at("slurm.conf") };
  const options = { env: { ...process.env, ...env } };
  const [controllerPort, nodePort] = await freePorts(2);
  for (const name of ["state", "spool"]) mkdirSync(at(name));
  writeFileSync(at("cgroup.conf"), "CgroupPlugin=cgroup/v1\n");
  writeFileSync(
    env.SLURM_CONF,
    `ClusterName=test
SlurmctldHost=${HOST}(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
SlurmUser=root
AuthInfo=socket=${at("munge.sock")}
StateSaveLocation=${at("state")}
SlurmdSpoolDir=${at("spool")}
SlurmctldPidFile=${at("slurmctld.pid")}
SlurmdPidFile=${at("slurmd.pid")}
SlurmctldLogFile=${at("slurmctld.log")}
SlurmdLogFile=${at("slurmd.log")}
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
NodeName=${HOST} NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=${HOST} Default=YES State=UP
`,
  );

  const daemons = [];
  const start = (command, ...args) => {
    const child = spawn(command, args, { ...options, stdio: "ignore" });
    daemons.unshift({ child, ended: once(child, "exit") });
  };
  try {
    execFileSync("mungekey", ["-c", "-k", at("key")]);
    const files = ["key", "pid", "log", "seed"].map((name) => `--${name}-file=${at(name)}`);
    start("munged", "--foreground", "--force", `--socket=${at("munge.sock")}`, ...files);
    await vi.waitFor(() => expect(existsSync(at("munge.sock"))).toBe(true), 30_000);
    start("slurmctld", "-D");
    start("slurmd", "-D");
    const state = () => String(spawnSync("sinfo", ["-h", "-o", "%T"], options).stdout).trim();
    await vi.waitFor(() => expect(state()).toBe("idle"), { timeout: 60_000, interval: 500 });
    await use(env);
  } finally {
    for (const { child, ended } of daemons) {
      child.kill();
      await ended;
    }
    rmSync(folder, { recursive: true });
  }
}
