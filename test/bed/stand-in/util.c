#include "stand-in.h"
#include <stdarg.h>

char *bed;
bool direct;

// Nothing is freed in this program: it allocates only while it starts.
char *format(const char *pattern, ...) {
  va_list values;
  char *text;
  va_start(values, pattern);
  must(vasprintf(&text, pattern, values), "vasprintf");
  va_end(values);
  return text;
}

int must(int result, const char *what) {
  if (result >= 0) return result;
  dprintf(2, "stand-in wsl.exe: %s: %s\n", what, strerror(errno));
  _exit(125);
}

bool put(int fd, const char *bytes, size_t size) {
  while (size > 0) {
    ssize_t written = write(fd, bytes, size);
    if (written >= 0) bytes += written, size -= written;
    else if (errno == EAGAIN) poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
    else if (errno != EINTR) return false;
  }
  return true;
}

char *slurp(const char *path, size_t *size) {
  struct stat info;
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0) return NULL;
  must(fstat(fd, &info), path);
  char *text = calloc(info.st_size + 1, 1);
  size_t length = must(read(fd, text, info.st_size), path);
  close(fd);
  if (size) *size = length;
  return text;
}

char *distro_file(const char *distro, const char *name) { return format("%s/distros/%s/%s", bed, distro, name); }

char *switch_value(const char *name) { return direct ? NULL : slurp(format("%s/switches/%s", bed, name), NULL); }

bool switch_on(const char *name) {
  char path[4096];
  snprintf(path, sizeof path, "%s/switches/%s", bed, name);
  return !direct && access(path, F_OK) == 0;
}

// A descriptor that turns readable when the process that made the bed has ended.
int open_owner(void) {
  char *pid = slurp(format("%s/owner", bed), NULL);
  return must(pid ? syscall(SYS_pidfd_open, atoi(pid), 0) : -1, "the test bed is gone");
}

void wait_while(const char *name) {
  if (!switch_on(name)) return;
  struct pollfd owner = {open_owner(), POLLIN, 0};
  while (switch_on(name))
    if (poll(&owner, 1, 10) > 0) _exit(1);
  close(owner.fd);
}

char *wsl_conf(const char *root, const char *section, const char *key) {
  char *rest = slurp(format("%s/etc/wsl.conf", root), NULL), current[64] = "", name[64], value[256];
  for (char *line; (line = strsep(&rest, "\n"));) {
    if (sscanf(line, " [%63[^]]", current) == 1 || strcasecmp(current, section)) continue;
    if (sscanf(line, " %63[A-Za-z] = %255[^ \t\r#]", name, value) == 2 && !strcasecmp(name, key))
      return strdup(strtok(value, "\"") ?: "");
  }
  return NULL;
}

// Always ends in a slash.
char *automount_root(const char *root) {
  char *value = wsl_conf(root, "automount", "root");
  if (!value || *value != '/') return "/mnt/";
  return value[strlen(value) - 1] == '/' ? value : format("%s/", value);
}
