import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { until } from './processes.ts';
import { dist, scratch } from './scratch.ts';

// Plays the user's terminal. At the end it says whether its settings are as before, and what waits to be read by the user's shell.
const TERMINAL = `
import fcntl, json, os, select, struct, subprocess, sys, termios, tty
master, slave = os.openpty()
resize = lambda rows, columns: fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack('4H', rows, columns, 0, 0))
resize(24, 80)
before = termios.tcgetattr(slave)
os.setsid()
fcntl.ioctl(slave, termios.TIOCSCTTY, 0)
child = subprocess.Popen(sys.argv[1:], stdin=slave, stdout=slave, stderr=slave)
orders = b''
while True:
    ready = select.select([0, master], [], [], 0.05)[0]
    if master in ready: os.write(1, os.read(master, 65536))
    elif child.poll() is not None: break
    if 0 in ready: orders += os.read(0, 65536) or sys.exit()
    while b'\\n' in orders:
        line, orders = orders.split(b'\\n', 1)
        order = json.loads(line)
        if 'keys' in order: os.write(master, order['keys'].encode())
        elif 'size' in order: resize(*order['size'])
        else: child.send_signal(order['signal'])
restored = termios.tcgetattr(slave) == before
tty.setraw(slave, termios.TCSANOW)
typed = os.read(slave, 4096).decode() if select.select([slave], [], [], 0)[0] else ''
sys.stderr.write(json.dumps({'code': child.returncode, 'restored': restored, 'typed': typed}))`;

/** Starts the built command line on a pseudo-terminal. It needs python3. */
export function cliOnTerminal(args, { stateDir }) {
  const child = spawn('python3', ['-c', TERMINAL, process.execPath, join(dist, 'cli.js'), ...args], {
    cwd: scratch(),
    env: { PATH: process.env.PATH, HOME: scratch(), FIRSTRUN_STATE_DIR: stateDir, TERM: 'xterm', NO_COLOR: '1' },
  });
  let [screen, summary] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (summary += text));
  const send = (order) => child.stdin.write(`${JSON.stringify(order)}\n`);
  return {
    type: (keys) => send({ keys }),
    resize: (...size) => send({ size }),
    signal: (signal) => send({ signal }),
    shows: (text) =>
      until(() => screen.includes(text)).catch(() => Promise.reject(new Error(`No ${text} in:\n${screen}${summary}`))),
    done: new Promise((resolve) => child.on('close', resolve)).then(() => ({ ...JSON.parse(summary), screen })),
  };
}
