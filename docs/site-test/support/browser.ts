import { existsSync } from "node:fs";
import { delimiter, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const SITE = fileURLToPath(new URL("../../site/", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The browser that the environment variable names, or else the command on the PATH. */
export function findBrowser(command, variable) {
  const folders = process.env.PATH.split(delimiter);
  const named = process.env[variable] ?? command;
  const found = named.includes(sep) ? named : folders.map((f) => join(f, named)).find(existsSync);
  if (found === undefined)
    throw new Error(`Install ${command}, or set ${variable} to a browser's path.`);
  return found;
}

export const serveSite = () =>
  preview({
    configFile: false,
    appType: "mpa",
    base: "/some/sub-path/",
    build: { outDir: SITE },
    preview: { host: "127.0.0.1", port: 0 },
  });

/**
 * Serves the site under a sub-path, and gives a function that opens one of its pages. A test fails
 * if its page throws, logs an error, or asks for anything that the site does not have.
 */
export function useBrowser() {
  let browser;
  let server;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findBrowser("chromium", "CHROMIUM"),
      args: FLAGS,
    });
    server = await serveSite();
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (path, options = {}) => {
    const [base] = server.resolvedUrls.local;
    const context = await browser.newContext({
      viewport: { width: 1300, height: 900 },
      ...options,
    });
    const faults = [];
    await context.route(
      (url) => !url.href.startsWith(base),
      (route) => faults.push(`asked for ${route.request().url()}`) && route.abort(),
    );
    context.on("response", (answer) => answer.status() >= 400 && faults.push(answer.url()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    if (path !== undefined) await page.goto(base + path);
    return page;
  };
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
