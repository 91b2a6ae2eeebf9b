// The Linux half of a launch: a root process in the distro that starts the command and reports how it ended.
#include "stand-in.h"
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pwd.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>

static char *environment[256], **environment_end = environment;

static void export(const char *name, const char *value) {
  char **entry = environment, *prefix = format("%s=", name);
  while (*entry && strncmp(*entry, prefix, strlen(prefix))) entry++;
  if (!*entry) environment_end++;
  *entry = format("%s%s", prefix, value);
}

static void init_error(const char *what) {
  dprintf(2, "<3>WSL (%d - Relay) ERROR: CreateProcessCommon:798: %s\n", getpid(), what);
}

// Appends the Windows paths of `list` to `result`, less the relative ones and those that the distro cannot reach.
static char *translate_list(char *result, const char *list, const char *distro) {
  for (char *rest = strdup(list), *item; (item = strsep(&rest, ";"));) {
    char *path = to_linux(item, distro);
    if (!path) dprintf(2, "wsl: Failed to translate '%s'\n", item);
    else if (*path == '/') result = format("%s%s%s", result, *result ? ":" : "", path);
  }
  return result;
}

static void forward_variables(const char *distro) {
  char *names = strdup(getenv("WSLENV") ?: "");
  export("WSLENV", names);
  for (char *flags; (flags = strsep(&names, ":")) && environment_end < environment + 240;) {
    char *name = strsep(&flags, "/"), *value = getenv(name) ?: "";
    flags = flags ?: "";
    if (!*name || flags[strspn(flags, "pluw")] || (strchr(flags, 'w') && !strchr(flags, 'u'))) continue;
    export(name, strpbrk(flags, "pl") ? translate_list("", value, distro) : value);
  }
}

// On Linux, the bed's own folders stand for the share and the drive. Any other folder is on an unmounted drive.
static char *windows_cwd(void) {
  char *cwd = getcwd(NULL, 0) ?: "", *share = format("%s/share/", bed), *drive = format("%s/drives/c", bed);
  if (!strncmp(cwd, share, strlen(share))) return format("//wsl.localhost/%s", cwd + strlen(share));
  if (!strncmp(cwd, drive, strlen(drive))) return format("C:%s", cwd + strlen(drive));
  return format("Z:%s", cwd);
}

static void enter_directory(const char *wanted, bool is_linux, const char *distro, const char *home) {
  const char *path = !is_linux ? to_linux(wanted, distro) : *wanted == '~' ? format("%s%s", home, wanted + 1) : wanted;
  if (!path) dprintf(2, "wsl: Failed to translate '%s'\n", wanted), path = home;
  if (chdir(path)) init_error(format("chdir(%s) failed %d", path, errno));
}

// The sysctl that turns namespaces off would reach the whole machine, so a filter refuses them instead.
static void refuse_namespaces(unsigned flags, int error) {
  struct sock_filter code[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_clone3, 0, 1),
      BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_clone, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_unshare, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[0])),
      BPF_JUMP(BPF_JMP | BPF_JSET, flags, 0, 1),
      BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | error),
      BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
  };
  must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){sizeof code / sizeof *code, code}), "seccomp");
}

static struct passwd *find_user(const char *name) {
  FILE *users = fopen("/etc/passwd", "re");
  for (struct passwd *user; users && (user = fgetpwent(users));)
    if (!strcmp(user->pw_name, name)) return user;
  init_error(format("getpwnam(%s) failed 0", name));
  _exit(67);
}

static _Noreturn void execute(const struct launch *launch, const char *shell) {
  const char *file = shell;
  char *name = launch->shell == SHELL_LOGIN || !launch->command ? format("-%s", basename(shell)) : strdup(shell);
  char **argv = (char *[]){name, launch->command ? "-c" : NULL, launch->command, NULL};
  if (launch->shell == SHELL_NONE && launch->command) file = *(argv = split_line(launch->command));
  setenv("PATH", "/usr/local/bin:/bin:/usr/bin", 1); // the lookup ignores the command's own PATH
  execvpe(file, argv, environment);
  init_error(format("execvpe(%s) failed: %s", file, strerror(errno)));
  _exit(1);
}

static void become(const struct passwd *user) {
  for (int fd = 0; fd < 4; fd++) must(fchown(fd, user->pw_uid, user->pw_gid), "fchown");
  must(setgroups(1, &user->pw_gid) | setgid(user->pw_gid) | setuid(user->pw_uid), "setuid");
  export("HOME", user->pw_dir);
  export("USER", user->pw_name);
  export("LOGNAME", user->pw_name);
  export("SHELL", user->pw_shell);
  export("XDG_RUNTIME_DIR", format("/run/user/%d/", user->pw_uid));
}

// Process lists in the distro should show /init, and nothing of the Windows side.
static void disguise(void) {
  char *end = program_invocation_name;
  for (char **entry = environ; *entry; entry++) end = *entry + strlen(*entry);
  if (end == program_invocation_name) end = (char *)environ[-2] + strlen(environ[-2]);
  memset(program_invocation_name, 0, end - program_invocation_name);
  strcpy(program_invocation_name, "/init");
  prctl(PR_SET_NAME, "Relay");
}

_Noreturn void relay(const struct launch *launch, int init, const int stdio[3], int terminal, int status) {
  bool wsl1 = !strcmp(slurp(distro_file(launch->distro, "version"), NULL), "1");
  bool user_namespaces = access(distro_file(launch->distro, "no-user-namespaces"), F_OK);
  bool linux_cd = launch->cd && strchr("/~", *launch->cd);
  const char *cwd = launch->cd ?: getenv("STAND_IN_CWD") ?: windows_cwd();
  const char *windows_path = switch_value("windowsPath") ?: "";
  must(setns(init, CLONE_NEWNS | CLONE_NEWIPC | CLONE_NEWUTS), "setns");
  for (int fd = 0; fd < 3; fd++) dup2(stdio[fd], fd);
  terminal = fcntl(terminal, F_DUPFD, 64), status = fcntl(status, F_DUPFD, 64);
  dup3(terminal, 3, O_CLOEXEC);
  dup3(status, 4, O_CLOEXEC);
  closefrom(5);
  setsid();
  char *interop = wsl1 ? "" : listen_interop(getpid());
  int child = must(fork(), "fork"), ended;
  if (!child) {
    must(setsid() | ioctl(3, TIOCSCTTY, 0), "take the terminal");
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    umask(022);
    if (wsl1) refuse_namespaces(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID, EINVAL);
    else if (!user_namespaces) refuse_namespaces(CLONE_NEWUSER, EPERM);
    struct passwd *user = find_user(launch->user ?: wsl_conf("", "user", "default") ?: "root");
    export("PATH", translate_list("/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", windows_path, launch->distro));
    export("LANG", "C.UTF-8");
    export("TERM", "xterm-256color");
    forward_variables(launch->distro);
    become(user);
    export("WSL_DISTRO_NAME", launch->distro);
    if (!wsl1) export("WSL_INTEROP", interop);
    enter_directory(cwd, linux_cd, launch->distro, user->pw_dir);
    execute(launch, user->pw_shell);
  }
  disguise();
  for (int fd = 0; fd < 3; fd++) close(fd);
  // Stays until the command ends or wsl.exe is gone.
  struct pollfd events[] = {{syscall(SYS_pidfd_open, child, 0), POLLIN, 0}, {4, 0, 0}};
  poll(events, 2, -1);
  unlink(interop);
  if (waitpid(child, &ended, WNOHANG) == child) put(4, (char *)&ended, sizeof ended);
  _exit(0);
}
