// Path translation, run inside a distro.
#include "stand-in.h"

static bool is_reserved(unsigned char c) { return c && (c < 32 || strchr("\"*:<>?\\|", c)); }

static const char *after(const char *path, const char *prefix) {
  return strncasecmp(path, prefix, strlen(prefix)) ? NULL : path + strlen(prefix);
}

static const char *under(const char *path, const char *folder) {
  const char *tail = after(path, folder);
  return tail && (!*tail || *tail == '/') ? tail : NULL;
}

// Backslashes become slashes, and U+F000 plus a code becomes that reserved character.
static char *unescape(const char *path) {
  char *text = strdup(path), *out = text;
  for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
    bool escaped = at[0] == 0xef && (at[1] & 0xfe) == 0x80 && at[2] && is_reserved((at[1] & 1) << 6 | (at[2] & 0x3f));
    if (escaped) *out++ = (at[1] & 1) << 6 | (at[2] & 0x3f), at += 2;
    else *out++ = *at == '\\' ? '/' : *at;
  }
  *out = 0;
  return text;
}

// NULL when the distro cannot reach the path.
char *to_linux(const char *windows, const char *distro) {
  const char *path = unescape(windows), *tail;
  if ((tail = after(path, "//?/UNC/"))) path = format("//%s", tail);
  else if ((tail = after(path, "//?/"))) path = tail;
  if (isalpha(*path) && path[1] == ':') {
    char *drive = format("%s%c", automount_root(""), tolower(*path));
    return access(drive, F_OK) ? NULL : format("%s%s", drive, path + 2);
  }
  if (*path != '/') return strdup(path);
  tail = after(path, "//wsl.localhost/") ?: after(path, "//wsl$/");
  if (tail && distro && (tail = under(tail, distro))) return strdup(*tail ? tail : "/");
  return NULL;
}

static char *to_windows(const char *path, const char *distro, bool absolute, char separator) {
  char *real = realpath(path, NULL), *head = "", *text;
  if (!real) real = *path == '/' ? strdup(path) : format("%s/%s", getcwd(NULL, 0), path);
  else if (path[strlen(path) - 1] == '/' && real[1]) real = format("%s/", real);
  const char *tail = under(real, format("%sc", automount_root("")));
  if (*path != '/' && !absolute) tail = path;
  else if (tail) head = *tail ? "C:" : format("C:%c", separator);
  else if (!distro) return NULL;
  else head = format("%c%cwsl.localhost%c%s", separator, separator, separator, distro), tail = real;
  char *out = stpcpy(text = calloc(strlen(head) + 3 * strlen(tail) + 1, 1), head);
  for (; *tail; tail++) {
    if (is_reserved(*tail)) out += sprintf(out, "\xef%c%c", 0x80 | *tail >> 6, 0x80 | (*tail & 0x3f));
    else *out++ = *tail == '/' ? separator : *tail;
  }
  return text;
}

int wslpath_main(int argc, char **argv) {
  int mode = 'u';
  bool absolute = false;
  for (int option; (option = getopt(argc, argv, "auwm")) != -1;) {
    if (option == '?') return 1;
    if (option == 'a') absolute = true;
    else mode = option;
  }
  char *path = optind == argc - 1 ? argv[optind] : "", *distro = getenv("WSL_DISTRO_NAME"), *result = NULL;
  if (*path) result = mode == 'u' ? to_linux(path, distro) : to_windows(path, distro, absolute, mode == 'w' ? '\\' : '/');
  if (!result) return fprintf(stderr, "wslpath: %s: Invalid argument\n", path), 1;
  if (mode == 'u' && absolute && *result != '/') result = format("%s/%s", getcwd(NULL, 0), result);
  puts(result);
  return 0;
}
