/* Prints each call's errno. Those that the filter refuses have arguments that the kernel refuses too, so none does anything. */
#include <errno.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define BAD_TYPE 0x7f0L
#define X32 0x40000000

static void show(const char *name, long result) { printf("%s %d\n", name, result < 0 ? errno : 0); }

int main(void) {
  int pair[2];
  show("keyrings add_key", syscall(SYS_add_key, 0L, 0L, 0L, 0L, 0L));
  show("keyrings request_key", syscall(SYS_request_key, 0L, 0L, 0L, 0L));
  show("keyrings keyctl", syscall(SYS_keyctl, -1L));
  show("bpf bpf", syscall(SYS_bpf, -1L, 0L, 0L));
  show("io_uring setup", syscall(SYS_io_uring_setup, 0L, 0L));
  show("io_uring enter", syscall(SYS_io_uring_enter, -1L, 0L, 0L, 0L, 0L, 0L));
  show("io_uring register", syscall(SYS_io_uring_register, -1L, 0L, 0L, 0L));
  show("userfaultfd userfaultfd", syscall(SYS_userfaultfd, -1L));
  show("perf perf_event_open", syscall(SYS_perf_event_open, 0L, 0L, -1L, -1L, -1L));
  show("terminal TIOCSTI", syscall(SYS_ioctl, -1L, (long)TIOCSTI, 0L));
  show("terminal TIOCLINUX", syscall(SYS_ioctl, -1L, (long)TIOCLINUX, 0L));
  show("sockets packet", syscall(SYS_socket, (long)AF_PACKET, BAD_TYPE, 0L));
  show("sockets vsock", syscall(SYS_socket, (long)AF_VSOCK, BAD_TYPE, 0L));
  show("sockets alg", syscall(SYS_socket, (long)AF_ALG, BAD_TYPE, 0L));
  show("sockets tipc-pair", syscall(SYS_socketpair, (long)AF_TIPC, BAD_TYPE, 0L, pair));
  show("sockets netfilter", syscall(SYS_socket, (long)AF_NETLINK, BAD_TYPE, 12L));
#ifdef __LP64__
  show("terminal high-bits", syscall(SYS_ioctl, -1L, 1L << 32 | TIOCSTI, 0L));
#endif
#ifdef __x86_64__
  show("terminal x32", syscall(X32 | 514, -1L, (long)TIOCSTI, 0L));
  show("sockets x32", syscall(X32 | SYS_socket, (long)AF_PACKET, BAD_TYPE, 0L));
#endif
#ifdef __i386__
  show("sockets socketcall", syscall(SYS_socketcall, 1L, 0L));
  show("sockets socketcall-pair", syscall(SYS_socketcall, 8L, 0L));
  long listen_on[] = {syscall(SYS_socket, (long)AF_INET, (long)SOCK_STREAM, 0L), 1};
  show("left socketcall-listen", syscall(SYS_socketcall, 4L, listen_on));
#endif
  show("left pair", syscall(SYS_socketpair, (long)AF_UNIX, (long)SOCK_STREAM, 0L, pair));
  show("left ioctl", ioctl(pair[0], FIONREAD, &pair[1]));
  show("left inet", syscall(SYS_socket, (long)AF_INET, (long)SOCK_STREAM, 0L));
  show("left route", syscall(SYS_socket, (long)AF_NETLINK, (long)SOCK_RAW, 0L));
  return 0;
}
