/** Deliberately unlike the tool, so that it is plain where the LMS ends and Fact Arcade begins. */
export const STYLES = `
:root {
  --ink: #1d2a33; --faint: #51606b; --line: #d5dde2; --page: #f3f6f7; --card: #fff;
  --bar: #17343d; --accent: #0b6a73;
  font: 16px/1.45 system-ui, sans-serif; color: var(--ink); background: var(--page);
}
* { box-sizing: border-box; }
body { margin: 0; }
h1 { font-size: 1.35rem; margin: 0; }
h2 { font-size: 1.05rem; margin: 0 0 .5rem; }
a { color: var(--accent); }
small { color: var(--faint); }
:focus-visible { outline: 3px solid #d97a00; outline-offset: 2px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

header {
  display: flex; flex-wrap: wrap; align-items: center; gap: .25rem 1rem; min-height: 3.25rem;
  padding: .4rem 1rem; background: var(--bar); color: var(--card);
}
header p { margin: 0; }
header .button { margin-left: auto; }
.brand { color: inherit; font-size: 1.1rem; font-weight: 700; text-decoration: none; }
.note { flex: 1; color: #b9d3d8; font-size: .875rem; white-space: nowrap; }

.course { display: grid; grid-template-columns: 12rem minmax(0, 1fr); min-height: calc(100vh - 3.25rem); }
nav { padding: 1rem .75rem; background: var(--card); border-right: 1px solid var(--line); }
nav p { margin: 0 .6rem .75rem; overflow-wrap: anywhere; }
nav small, nav a { display: block; }
nav a { padding: .5rem .6rem; border-radius: .4rem; color: inherit; text-decoration: none; }
nav a:hover, nav [aria-current=page] { background: #e1f0f1; }
nav [aria-current=page] { font-weight: 600; }
main { padding: .75rem 1.25rem; }
main:not(:has(iframe)) { max-width: 62rem; }
main.alone { max-width: 48rem; margin: 1.5rem auto; }

.heading, .row, .list li { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem .75rem; }
.heading { justify-content: space-between; margin-bottom: .75rem; }
.card, .list li, .scrolls { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
.card { margin: 1rem 0; padding: 1rem; }
.card p { margin: 0 0 .75rem; color: var(--faint); }
.list { display: grid; gap: .4rem; margin: 0; padding: 0; list-style: none; }
.list li { min-height: 3.1rem; padding: .35rem 1rem; }
.list a { margin-right: auto; font-weight: 600; overflow-wrap: anywhere; }
.steps {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 1rem;
  margin: 0; padding: 0; list-style: none;
}
.steps li { position: relative; padding-left: 2.6rem; counter-increment: step; }
.steps li::before {
  content: counter(step); position: absolute; left: 0; width: 2rem; border-radius: 50%;
  background: #e1f0f1; color: var(--accent); font-weight: 700; line-height: 2rem; text-align: center;
}
.steps .done::before { content: '✓'; background: var(--accent); color: var(--card); }
.steps a { font-weight: 700; }
.steps small { display: block; }
.cause { white-space: pre-wrap; }

button, .button, select, input:not([type=radio]) {
  padding: .4rem .85rem; border: 1px solid var(--faint); border-radius: .4rem;
  background: var(--card); color: var(--ink); font: inherit; text-decoration: none;
}
button, .button { font-weight: 600; cursor: pointer; }
button:hover, .button:hover { filter: brightness(.94); }
button:disabled { color: var(--faint); cursor: progress; }
.primary { border-color: var(--accent); background: var(--accent); color: var(--card); }
.quiet { padding-inline: .4rem; border-color: transparent; color: var(--accent); font-weight: 400; }

.scrolls { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem 1rem; text-align: right; }
th:first-child { text-align: left; }
td { white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { font-weight: 400; white-space: nowrap; }

[name=tool] {
  display: block; width: 100%; height: max(525px, 100vh - 7.5rem);
  border: 0; background: var(--card); box-shadow: 0 0 0 1px var(--line);
}
main:has([value=laptop]:checked) [name=tool] { width: 969px; height: 525px; }
main:has([value=tablet]:checked) [name=tool] { width: 627px; height: 525px; }
main:has([value=phone]:checked) [name=tool] { width: 372px; height: 598px; }
main:has([value=chromebook]:checked) [name=tool] { width: 970px; height: 407px; }
main:has([value=badges]:checked) [name=tool] { width: 970px; height: 343px; }
main:has([value=teacher]:checked) [name=tool] { width: 970px; height: 268px; }
main:has([value=modal]:checked) [name=tool] { width: 766px; height: 575px; }
main:has([value=modal]:checked) .opening {
  width: fit-content; height: 531px; overflow: hidden auto; box-shadow: 0 0 0 1px var(--faint);
}

@media (max-width: 44rem) {
  .course { display: block; }
  nav { display: flex; flex-wrap: wrap; padding: .5rem; border-bottom: 1px solid var(--line); }
  nav p { width: 100%; margin-bottom: .25rem; }
  main { padding: .75rem .5rem; }
  .note, nav small { display: none; }
  [role=radiogroup] { display: none; }
}`;
