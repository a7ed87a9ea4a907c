export const STYLE = `
:root { color-scheme: light dark; --ink: #1b2130; --soft: #5a6478; --page: #f5f6fa; --card: #fff;
  --line: #e1e4ec; --good: #2563eb; --fair: #b45309; --bad: #c81e1e; }
@media (prefers-color-scheme: dark) { :root { --ink: #e8ebf4; --soft: #9aa4ba; --page: #0f131d;
  --card: #181e2c; --line: #2a3245; --good: #60a5fa; --fair: #fbbf24; --bad: #f87171; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 66rem; padding: 1.5rem 1rem; background: var(--page);
  color: var(--ink); font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1 { font-size: 1.6rem; margin: 0 0 1rem; overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 1.4rem 0 0.6rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; margin: 0;
  padding: 0.9rem 1.1rem; overflow-x: auto; }
.warning { border: 2px solid var(--bad); margin-bottom: 1rem; overflow-wrap: anywhere; }
.warning strong { color: var(--bad); }
table { border-collapse: collapse; width: 100%; white-space: nowrap; }
th, td { padding: 0.4rem 0.6rem; text-align: left; }
th { color: var(--soft); font-weight: 600; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; }
tr td:last-child { color: var(--tone); white-space: normal; min-width: 9rem; }
.plain { --tone: var(--good); } .longer { --tone: var(--fair); }
.wrong { --tone: var(--bad); } .unfinished { --tone: var(--soft); }
.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; color: var(--soft); }
.legend span::before { content: "■ "; color: var(--tone); }
.charts { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); }
figcaption { font-weight: 600; margin-bottom: 0.5rem; }
figcaption small { color: var(--soft); font-weight: 400; }
.bars { display: grid; grid-template-columns: fit-content(40%) 1fr auto; gap: 0.3rem 0.7rem;
  align-items: center; font-size: 0.9rem; overflow-wrap: anywhere; }
.bars svg { width: 100%; height: 14px; fill: var(--tone); }
.plot { width: 100%; font-size: 12px; }
.plot text { fill: var(--soft); }
.plot line { stroke: var(--line); }
.key { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; overflow-wrap: anywhere; }
.key svg { width: 28px; height: 10px; margin-right: 0.4rem; }
summary { cursor: pointer; font-weight: 600; }
details.card { margin-top: 1rem; }
details td:last-child { white-space: nowrap; }
.subtitle { color: var(--soft); margin: -0.6rem 0 1rem; overflow-wrap: anywhere; }
`;
