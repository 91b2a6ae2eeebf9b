// The Windows half of a launch. It holds the far ends of the command's pipes and terminal, so that when it is killed
// the command sees end of input and SIGHUP, and nothing more.
#include "stand-in.h"
#include <pthread.h>
#include <sched.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <termios.h>

enum { CHUNK = 65536, RETRY_MS = 100 };

struct stream {
  int from, to;
  pthread_t thread;
};

static int terminal, ended, activity;

static void copy_size(int signal_number) {
  (void)signal_number;
  struct winsize size;
  for (int fd = 0; fd < 3; fd++)
    if (!ioctl(fd, TIOCGWINSZ, &size)) ioctl(terminal, TIOCSWINSZ, &size);
}

static bool feed(int to, const char *bytes, ssize_t size) {
  while (size > 0) {
    ssize_t written = write(to, bytes, size);
    if (written < 0 && errno != EAGAIN) return false;
    if (written > 0) bytes += written, size -= written;
    if (!size) break;
    if (!switch_on("stdinRetry")) poll(&(struct pollfd){to, POLLOUT, 0}, 1, -1);
    else if (poll(&(struct pollfd){activity, POLLIN, 0}, 1, RETRY_MS) > 0) eventfd_read(activity, &(eventfd_t){0});
  }
  return true;
}

static void *pump_input(void *argument) {
  struct stream *stream = argument;
  char bytes[CHUNK];
  fcntl(stream->to, F_SETFL, O_NONBLOCK);
  for (;;) {
    poll(&(struct pollfd){0, POLLIN, 0}, 1, -1);
    ssize_t size = read(0, bytes, sizeof bytes);
    if (size < 0 && errno == EAGAIN) continue;
    wait_while("freeze");
    if (size <= 0 || !feed(stream->to, bytes, size)) break;
  }
  if (stream->to != terminal) close(stream->to);
  return NULL;
}

// Once the command has ended, one pipeful more is carried: what its descendants write later is lost.
static void *pump_output(void *argument) {
  struct stream *stream = argument;
  char bytes[CHUNK];
  fcntl(stream->from, F_SETFL, O_NONBLOCK);
  for (ssize_t left = CHUNK; left > 0;) {
    struct pollfd events[] = {{stream->from, POLLIN, 0}, {ended, POLLIN, 0}};
    poll(events, 2, -1);
    wait_while("freeze");
    ssize_t size = read(stream->from, bytes, sizeof bytes);
    if (size < 0 && errno == EAGAIN && !events[1].revents) continue;
    if (size <= 0) break;
    if (stream->to >= 0) put(stream->to, bytes, size);
    if (events[1].revents) left -= size;
    eventfd_write(activity, 1);
  }
  return NULL;
}

static void print_noise(void) {
  char *warning = switch_value("warning");
  if (warning && strcmp(getenv("WSL_DISABLE_WARNINGS") ?: "", "1")) say(2, format("wsl: %s\n", warning));
  for (int fd = 1; fd <= 2 && !direct; fd++) {
    size_t size;
    char *junk = slurp(format("%s/switches/%s", bed, fd == 1 ? "stdoutJunk" : "stderrJunk"), &size);
    if (junk) put(fd, junk, size);
  }
}

int run(const struct launch *launch) {
  int pid = start_distro(launch->distro), init = must(syscall(SYS_pidfd_open, pid, 0), "the distro stopped");
  print_noise();
  terminal = must(open(format("/proc/%d/root/dev/pts/ptmx", pid), O_RDWR | O_NOCTTY), "open a terminal");
  must(ioctl(terminal, TIOCSPTLCK, &(int){0}), "unlock the terminal");
  int peer = must(ioctl(terminal, TIOCGPTPEER, O_RDWR | O_NOCTTY), "open the terminal"), stdio[3], status[2];
  struct stream streams[] = {{0, terminal, 0}, {-1, 1, 0}, {-1, 2, 0}, {terminal, isatty(1) ? 1 : isatty(2) ? 2 : -1, 0}};
  for (int fd = 0, ends[2]; fd < 3; fd++) {
    stdio[fd] = peer;
    if (isatty(fd)) continue;
    must(pipe(ends), "pipe");
    if (fd == 0) stdio[fd] = ends[0], streams[fd].to = ends[1];
    else stdio[fd] = ends[1], streams[fd].from = ends[0];
  }
  copy_size(0);
  must(pipe(status), "pipe");
  // Two forks: the first makes the distro's init the relay's parent. Threads need our own PID namespace back.
  int own = syscall(SYS_pidfd_open, getpid(), 0);
  must(setns(init, CLONE_NEWPID), "the distro stopped");
  if (!must(fork(), "the distro stopped")) {
    if (!fork()) relay(launch, init, stdio, peer, status[1]);
    _exit(0);
  }
  wait(NULL);
  must(setns(own, CLONE_NEWPID), "setns");
  close(status[1]);
  for (int fd = 0; fd < 3; fd++)
    if (stdio[fd] != peer) close(stdio[fd]);

  struct termios saved, raw;
  bool interactive = !tcgetattr(0, &saved);
  if (interactive) raw = saved, cfmakeraw(&raw), tcsetattr(0, TCSANOW, &raw);
  signal(SIGPIPE, SIG_IGN);
  signal(SIGWINCH, copy_size);
  ended = eventfd(0, 0), activity = eventfd(0, 0);
  for (int at = 0; at < 4; at++)
    if (streams[at].from >= 0) pthread_create(&streams[at].thread, NULL, at ? pump_output : pump_input, &streams[at]);
  int result;
  bool reported = read(status[0], &result, sizeof result) == sizeof result;
  wait_while("freeze");
  eventfd_write(ended, 1);
  for (int at = 1; at < 4; at++)
    if (streams[at].from >= 0) pthread_join(streams[at].thread, NULL);
  if (interactive) tcsetattr(0, TCSANOW, &saved);
  // A stopped distro gives a bare 1, and a signal its raw wait status.
  return !reported ? 1 : WIFEXITED(result) ? WEXITSTATUS(result) : result;
}
