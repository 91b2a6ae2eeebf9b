// What wsl.exe itself says, and how it exits.
#include "stand-in.h"

// A Linux exit status holds one byte, so the Wine lane's bridge asks for the whole code on descriptor 3.
_Noreturn void finish(int code) {
  if (getenv("STAND_IN_LINE")) dprintf(3, "%d", code);
  _exit(code);
}

void say(int fd, const char *text) {
  bool utf8 = direct || (!strcmp(getenv("WSL_UTF8") ?: "", "1") && !switch_on("ignoreUtf8"));
  char *bytes = malloc(strlen(text) * 4 + 1), *out = bytes;
  for (const unsigned char *at = (const unsigned char *)text; *at;) {
    if (*at == '\n') out = mempcpy(out, "\r", utf8 ? 1 : 2);
    unsigned unit = *at++;
    if (!utf8 && unit >= 0xc0) {
      unit &= unit >= 0xe0 ? 0x0f : 0x1f;
      while ((*at & 0xc0) == 0x80) unit = unit << 6 | (*at++ & 0x3f);
    }
    *out++ = unit;
    if (!utf8) *out++ = unit >> 8;
  }
  put(fd, bytes, out - bytes);
}

const char *localised(const char *english, const char *chinese) { return switch_on("localised") ? chinese : english; }

_Noreturn void fail(const char *english, const char *chinese, const char *token) {
  say(1, format("%s\n", localised(english, chinese)));
  if (token) say(1, format("%s: %s\n", localised("Error code", "错误代码"), token));
  finish(-1);
}
