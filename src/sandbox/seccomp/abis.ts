/** One way to call the kernel. A 64-bit process can use the 32-bit one too, so each needs the same rules. */
export interface Abi {
  /** Its AUDIT_ARCH value. */
  arch: number;
  /** The bits of a call's number that say which call it is. */
  mask?: number;
  calls: typeof ARM64.calls & { socketcall?: number[] };
}

const IO_URING = { io_uring_setup: [425], io_uring_enter: [426], io_uring_register: [427] };

const ARM64 = {
  arch: 0xc00000b7,
  calls: {
    ...IO_URING,
    add_key: [217],
    request_key: [218],
    keyctl: [219],
    bpf: [280],
    userfaultfd: [282],
    perf_event_open: [241],
    ioctl: [29],
    socket: [198],
    socketpair: [199],
  },
};

export const ABIS: Abi[] = [
  {
    // x86-64, and x32, whose calls have bit 30 set and the same numbers, but for its ioctl.
    arch: 0xc000003e,
    mask: 0xbfffffff,
    calls: {
      ...IO_URING,
      add_key: [248],
      request_key: [249],
      keyctl: [250],
      bpf: [321],
      userfaultfd: [323],
      perf_event_open: [298],
      ioctl: [16, 514],
      socket: [41],
      socketpair: [53],
    },
  },
  ARM64,
  {
    // i386
    arch: 0x40000003,
    calls: {
      ...IO_URING,
      add_key: [286],
      request_key: [287],
      keyctl: [288],
      bpf: [357],
      userfaultfd: [374],
      perf_event_open: [336],
      ioctl: [54],
      socket: [359],
      socketpair: [360],
      socketcall: [102],
    },
  },
  {
    // 32-bit arm
    arch: 0x40000028,
    calls: {
      ...IO_URING,
      add_key: [309],
      request_key: [310],
      keyctl: [311],
      bpf: [386],
      userfaultfd: [388],
      perf_event_open: [364],
      ioctl: [54],
      socket: [281],
      socketpair: [288],
    },
  },
];
