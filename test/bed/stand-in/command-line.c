// wsl.exe reads the raw Windows command line, so argv is first joined the way Node joins it on Windows.
#include "stand-in.h"

char *join_line(char **argv) {
  char *line;
  size_t size;
  FILE *out = open_memstream(&line, &size);
  for (char **word = argv; *word; word++) {
    if (word != argv) fputc(' ', out);
    if (**word && !strpbrk(*word, " \t\"")) {
      fputs(*word, out);
      continue;
    }
    fputc('"', out);
    for (const char *at = *word; *at; at++) {
      char after = at[strspn(at, "\\")];
      if (*at == '"' || (*at == '\\' && (after == '"' || !after))) fputc('\\', out);
      fputc(*at, out);
    }
    fputc('"', out);
  }
  fclose(out);
  return line;
}

// The rules of CommandLineToArgvW.
char **split_line(const char *at) {
  char **argv = calloc(strlen(at) + 2, sizeof *argv), **next = argv, *out = calloc(strlen(at) + 2, 1);
  while (*(at += strspn(at, " \t"))) {
    *next++ = out;
    for (bool quoted = false; *at && (quoted || !isblank(*at));) {
      size_t slashes = strspn(at, "\\");
      if (at[slashes] != '"') {
        for (size_t count = slashes ?: 1; count--;) *out++ = *at++;
        continue;
      }
      out = (char *)memset(out, '\\', slashes / 2) + slashes / 2;
      at += slashes + 1;
      if (slashes % 2) *out++ = '"';
      else {
        if (quoted && *at == '"') *out++ = *at++;
        quoted = !quoted;
      }
    }
    out++;
  }
  return argv;
}
