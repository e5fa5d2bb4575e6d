import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { findProgram } from '../process/programs.ts';
import type { SandboxPrograms } from './probe.ts';

export interface DialReader {
  /** Those since the last call. The kernel keeps a few hundred, and drops the rest. */
  read(): Promise<{ address: string; port: number; isRefused: boolean }[]>;
  close(): void;
}

// Node has no raw sockets. The kernel's filters keep the answers to dials and nothing else: SYN and ACK accepts one, and
// RST and ACK with the sequence number 0 refuses it. For each line of input, perl prints the senders of those that wait.
const SCRIPT = String.raw`
my @sockets;
for ([2, 20], [10, 0]) { # AF_INET and AF_INET6, each with where the TCP header starts
  my ($family, $tcp) = @$_;
  for my $refused (0, 1) { # apart, so that a flood of one kind does not hide the other
    socket(my $socket, $family, 3, 6) or next; # SOCK_RAW, IPPROTO_TCP
    my $filter = pack '(SCCL)*',
      0x30, 0, 0, $tcp + 13,  0x15, 0, 3, $refused ? 0x14 : 0x12, # the flags, or drop
      0x20, 0, 0, $tcp + 4,   0x15, 0, $refused, 0,               # a refusal's sequence number, or drop
      0x06, 0, 0, $tcp + 20,  0x06, 0, 0, 0;                      # keep the headers; drop
    setsockopt($socket, 1, 26, pack 'S x![P] P', 6, $filter) or next; # SO_ATTACH_FILTER
    push @sockets, [$socket, $tcp, $refused];
  }
}
$| = 1;
while (<STDIN>) {
  for (@sockets) {
    my ($socket, $tcp, $refused) = @$_;
    for (1 .. 1000) {
      recv($socket, my $packet, 40, 0x40) or last; # MSG_DONTWAIT
      my $address = $tcp ? join('.', unpack 'x12 C4', $packet) : '::1';
      print $address, '/', unpack("x$tcp n", $packet), "/$refused ";
    }
  }
  print "\n";
}`;

/**
 * Sees how dials are answered in one network namespace, which `enter` joins. It only listens in: a server on those
 * ports would change what programs find there. Without perl or raw sockets it sees none.
 */
export function readDials({ nsenter, path }: SandboxPrograms, enter: string[]): DialReader {
  const perl = findProgram('perl', { PATH: path });
  if (perl === undefined) return { read: () => Promise.resolve([]), close: () => undefined };
  // It ends with its input, and so with the runner.
  const child = spawn(nsenter, [...enter, '--preserve-credentials', perl, '-e', SCRIPT], {
    cwd: '/',
    env: {},
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  for (const emitter of [child, child.stdin]) emitter.on('error', () => undefined);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async read() {
      child.stdin.write('\n');
      const { value = '' } = (await lines.next()) as { value?: string };
      const dials = [...value.matchAll(/(\S+)\/(\d+)\/(\d)/g)];
      return dials.map(([, address = '', port, refused]) => ({
        address,
        port: Number(port),
        isRefused: refused === '1',
      }));
    },
    close: () => void child.kill('SIGKILL'),
  };
}
