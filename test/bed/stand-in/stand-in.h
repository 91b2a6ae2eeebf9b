// One static program is wsl.exe outside a distro, and /init and wslpath inside it.
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum shell_type { SHELL_STANDARD, SHELL_LOGIN, SHELL_NONE };

struct launch {
  char *distro, *user, *cd, *command;
  enum shell_type shell;
};

// util.c
extern char *bed;   // the folder that holds this wsl.exe
extern bool direct; // a call of the test bed's own: not counted, and deaf to the switches
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
int must(int result, const char *what);
bool put(int fd, const char *bytes, size_t size);
char *slurp(const char *path, size_t *size);
char *distro_file(const char *distro, const char *name);
char *switch_value(const char *name);
bool switch_on(const char *name);
void wait_while(const char *name);
int open_owner(void);
char *wsl_conf(const char *root, const char *section, const char *key);
char *automount_root(const char *root);

// command-line.c
char *join_line(char **argv);
char **split_line(const char *line);

// messages.c
_Noreturn void finish(int code);
void say(int fd, const char *text);
const char *localised(const char *english, const char *chinese);
_Noreturn void fail(const char *english, const char *chinese, const char *token);

// init.c
int init_pid(const char *distro);
int start_distro(const char *distro);
void stop_distro(const char *distro);
char *listen_interop(int pid);
_Noreturn void init_main(void);

// wslpath.c
char *to_linux(const char *path, const char *distro);
int wslpath_main(int argc, char **argv);

// relay.c, pump.c
_Noreturn void relay(const struct launch *launch, int init, const int stdio[3], int terminal, int status);
int run(const struct launch *launch);
