// A distro's life: one mount and PID namespace, held by an init that ends with the process that made the bed.
#include "stand-in.h"
#include <sched.h>
#include <sys/file.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/un.h>

enum { OWNER_FD = 3, READY_FD = 4 };

// 0 when the distro is stopped. The root folder tells its init from a process that has reused the id.
int init_pid(const char *distro) {
  struct stat ours, its;
  int pid = atoi(slurp(distro_file(distro, "pid"), NULL) ?: "0");
  if (stat(format("%s/share/%s", bed, distro), &ours) || stat(format("/proc/%d/root", pid), &its)) return 0;
  return ours.st_dev == its.st_dev && ours.st_ino == its.st_ino ? pid : 0;
}

static int lock(const char *distro) {
  int fd = must(open(distro_file(distro, "version"), O_RDONLY | O_CLOEXEC), distro);
  must(flock(fd, LOCK_EX), "flock");
  return fd;
}

static _Noreturn void boot(const char *distro) {
  char *root = format("%s/share/%s", bed, distro);
  int status;
  must(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL), "make mounts private");
  if (!must(fork(), "fork"))
    must(execle("/bin/sh", "sh", format("%s/boot.sh", bed), bed, distro, automount_root(root), NULL,
                (char *[]){"PATH=/usr/sbin:/usr/bin:/sbin:/bin", NULL}), "boot.sh");
  if (wait(&status) < 0 || status) _exit(1);
  // Not chroot, under which the kernel refuses new user namespaces.
  must(chdir(root), root);
  must(syscall(SYS_pivot_root, ".", "."), "pivot_root");
  must(umount2(".", MNT_DETACH), "leave the host's root");
  must(chdir("/"), "/");
  must(execle("/init", "/init", NULL, (char *[]){NULL}), "/init");
  abort();
}

static void spawn_init(const char *distro, int ready) {
  int owner = fcntl(open_owner(), F_DUPFD, 10);
  ready = fcntl(ready, F_DUPFD, 10);
  dup2(open("/dev/null", O_RDONLY), 0);
  dup2(open(distro_file(distro, "boot.log"), O_WRONLY | O_CREAT | O_TRUNC, 0644), 1);
  dup2(1, 2);
  dup2(owner, OWNER_FD);
  dup2(ready, READY_FD);
  closefrom(READY_FD + 1);
  setsid();
  umask(022);
  must(unshare(CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWIPC | CLONE_NEWUTS), "unshare (the test bed needs root)");
  int pid = must(fork(), "fork");
  if (!pid) boot(distro);
  dprintf(open(distro_file(distro, "pid"), O_WRONLY | O_CREAT | O_TRUNC, 0644), "%d", pid);
}

int start_distro(const char *distro) {
  int held = lock(distro), pid = init_pid(distro), ready[2];
  if (!pid) {
    must(pipe(ready), "pipe");
    if (!must(fork(), "fork")) spawn_init(distro, ready[1]), _exit(0);
    close(ready[1]);
    wait(NULL);
    if (read(ready[0], &(char){0}, 1) == 1) pid = init_pid(distro);
    close(ready[0]);
  }
  close(held);
  if (pid) return pid;
  char *log = slurp(distro_file(distro, "boot.log"), NULL);
  fail(format("The distribution failed to start.\n%s", log), format("分发启动失败。\n%s", log), "Wsl/Service/CreateInstance/E_FAIL");
}

// Returns once every process of the distro is gone.
void stop_distro(const char *distro) {
  int held = lock(distro), pid = init_pid(distro);
  struct pollfd init = {pid ? syscall(SYS_pidfd_open, pid, 0) : -1, POLLIN, 0};
  if (init.fd >= 0 && !syscall(SYS_pidfd_send_signal, init.fd, SIGKILL, NULL, 0)) poll(&init, 1, 30000);
  close(held);
}

// Anyone may connect, as on WSL, but nothing answers.
char *listen_interop(int pid) {
  struct sockaddr_un address = {AF_UNIX, ""};
  sprintf(address.sun_path, "/run/WSL/%d_interop", pid);
  unlink(address.sun_path);
  int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (!bind(fd, (struct sockaddr *)&address, sizeof address)) chmod(address.sun_path, 0777), listen(fd, 128);
  return strdup(address.sun_path);
}

_Noreturn void init_main(void) {
  signal(SIGCHLD, SIG_IGN); // the kernel then reaps the orphans
  listen_interop(1);
  put(READY_FD, "", 1);
  close(READY_FD);
  while (poll(&(struct pollfd){OWNER_FD, POLLIN, 0}, 1, -1) < 1) {}
  _exit(0);
}
