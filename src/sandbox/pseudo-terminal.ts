import { quote } from '../text/shell-quote.ts';

// The numbers are TIOCSPTLCK, TIOCGPTN and TIOCSWINSZ. Keys wait in $keys, so that a program which prints and does not
// read cannot block the relay. A background job keeps the terminal open, so it is the child's end that counts.
const RELAY = `
use POSIX;
sysopen(my $master, '/dev/ptmx', O_RDWR | O_NOCTTY | O_NONBLOCK) or die "/dev/ptmx: $!\\n";
my ($unlock, $number) = (pack('i', 0), pack('i', 0));
ioctl($master, 0x40045431, $unlock) and ioctl($master, 0x80045430, $number) or die "/dev/ptmx: $!\\n";
my $name = '/dev/pts/' . unpack('i', $number);
sysopen(my $held, $name, O_RDWR | O_NOCTTY) or die "$name: $!\\n";
sub resize { my $size = pack('S4', @_, 0, 0); ioctl($master, 0x5414, $size) }
sub show { sysread($master, my $text, 65536) or return; print $text }
resize(splice(@ARGV, 0, 2));
my $child = fork() // die "fork: $!\\n";
if (!$child) {
  setsid();
  open(my $own, '+<', $name) or die "$name: $!\\n";
  dup2(fileno($own), $_) for 0 .. 2;
  exec { $ARGV[0] } @ARGV;
  print STDERR "$ARGV[0]: $!\\n";
  exit 127;
}
binmode $_ for STDIN, STDOUT, $master;
$| = 1;
$SIG{CHLD} = sub {};
my ($orders, $keys) = ('', '');
until (waitpid($child, WNOHANG)) {
  my ($read, $write) = ('', '');
  vec($read, $_, 1) = 1 for 0, fileno($master);
  vec($write, fileno($master), 1) = 1 if length $keys;
  select($read, $write, undef, 0.2) > 0 or next;
  show() if vec($read, fileno($master), 1);
  substr($keys, 0, syswrite($master, $keys) // 0, '') if length $keys;
  vec($read, 0, 1) or next;
  sysread(STDIN, $orders, 65536, length $orders) or exit 129;
  while ($orders =~ s/^(\\w+) (.*)\\n//) { $1 eq 'keys' ? ($keys .= pack('H*', $2)) : resize(split ' ', $2) }
}
my $status = $?;
show() or last for 1 .. 64;
exit($status & 127 ? 128 + ($status & 127) : $status >> 8);`;

export interface WindowSize {
  rows: number;
  columns: number;
}

/** Bash that runs `command`, given as shell words, on a terminal made inside the sandbox. Its input is the orders below. */
export function onPseudoTerminal(perl: string, { rows, columns }: WindowSize, command: string): string {
  return `PERL_BADLANG=0 exec ${quote(perl)} -e ${quote(RELAY)} ${rows} ${columns} ${command}`;
}

export function keysOrder(keys: Buffer): string {
  return `keys ${keys.toString('hex')}\n`;
}

export function resizeOrder({ rows, columns }: WindowSize): string {
  return `size ${rows} ${columns}\n`;
}
