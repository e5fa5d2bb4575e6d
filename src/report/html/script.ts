/** The log search. It only ever makes text nodes and marks, so a log cannot become markup. */
export const SCRIPT = String.raw`
const MOST_MATCHES = 5000;
const search = document.getElementById('search');
const logs = [...document.querySelectorAll('.log pre')].map((pre) => ({ pre, text: pre.textContent }));
let matches = [];
let current = 0;
let more = false;

function find(query) {
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
  matches = [];
  more = false;
  for (const log of logs) {
    for (const { index } of query ? log.text.matchAll(pattern) : []) {
      more = matches.length === MOST_MATCHES;
      if (more) break;
      matches.push({ log, index, end: index + query.length });
    }
    paint(log);
  }
  show(0);
}

function paint(log) {
  const nodes = document.createDocumentFragment();
  let done = 0;
  for (const match of matches.filter((one) => one.log === log)) {
    match.mark = document.createElement('mark');
    match.mark.textContent = log.text.slice(match.index, match.end);
    nodes.append(log.text.slice(done, match.index), match.mark);
    done = match.end;
  }
  nodes.append(log.text.slice(done));
  log.pre.replaceChildren(nodes);
}

function show(index) {
  const output = search.querySelector('output');
  if (matches.length === 0) {
    output.textContent = search.querySelector('input').value ? 'No matches' : '';
    return;
  }
  document.querySelector('mark.current')?.classList.remove('current');
  current = (index + matches.length) % matches.length;
  const { mark } = matches[current];
  mark.classList.add('current');
  mark.closest('details').open = true;
  mark.scrollIntoView({ block: 'center' });
  output.textContent = current + 1 + ' of ' + matches.length + (more ? '+' : '');
}

function openLog(hash) {
  const details = document.getElementById(hash.slice(1))?.closest('.log');
  if (details) details.open = true;
}

if (search) {
  const input = search.querySelector('input');
  search.hidden = false;
  input.addEventListener('input', () => find(input.value));
  input.addEventListener('keydown', ({ key, shiftKey }) => {
    if (key === 'Enter') show(current + (shiftKey ? -1 : 1));
  });
  document.getElementById('next').addEventListener('click', () => show(current + 1));
  document.getElementById('previous').addEventListener('click', () => show(current - 1));
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === input || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
  });
  document.addEventListener('click', ({ target }) => openLog(target.hash ?? ''));
  openLog(location.hash);
}
`;
