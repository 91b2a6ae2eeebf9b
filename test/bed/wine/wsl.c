// The stand-in wsl.exe for Windows. It hands its command line, folder, environment and streams to bridge.ts over
// loopback, where the Linux stand-in does the work.
#include <winsock2.h>
#include <stdio.h>
#include <windows.h>

enum { CHUNK = 65536 };

static SOCKET streams[3];

static SOCKET dial(int port) {
  struct sockaddr_in address = {AF_INET, htons(port), {.S_un.S_addr = htonl(INADDR_LOOPBACK)}, ""};
  SOCKET connection = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(connection, (struct sockaddr *)&address, sizeof address)) {
    fputs("stand-in wsl.exe: the test bed does not answer\n", stderr);
    ExitProcess(125);
  }
  setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, (char *)&(int){1}, sizeof(int));
  return connection;
}

static void send_text(SOCKET connection, const wchar_t *text) { send(connection, (char *)text, 2 * (wcslen(text) + 1), 0); }

static int receive_number(SOCKET connection) {
  int number;
  if (recv(connection, (char *)&number, sizeof number, MSG_WAITALL) != sizeof number) ExitProcess(1);
  return number;
}

static DWORD WINAPI pump(void *argument) {
  int fd = (INT_PTR)argument;
  HANDLE handle = GetStdHandle(STD_INPUT_HANDLE - fd);
  char bytes[CHUNK];
  DWORD done;
  if (fd == 0) {
    while (ReadFile(handle, bytes, CHUNK, &done, NULL) && done && send(streams[0], bytes, done, 0) > 0) {}
    return shutdown(streams[0], SD_SEND);
  }
  for (int size; (size = recv(streams[fd], bytes, CHUNK, 0)) > 0;) WriteFile(handle, bytes, size, &done, NULL);
  return 0;
}

int main(void) {
  static wchar_t folder[32768];
  int port = 0;
  WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
  FILE *file = fopen("C:\\bed\\port", "r");
  if (file) fscanf(file, "%d", &port);
  SOCKET control = dial(port);

  const wchar_t *line = GetCommandLineW();
  line = *line == L'"' ? wcschr(line + 1, L'"') + 1 : line + wcscspn(line, L" \t");
  GetCurrentDirectoryW(32768, folder);
  send_text(control, folder);
  send_text(control, *line ? line : L" ");
  for (const wchar_t *entry = GetEnvironmentStringsW(); *entry; entry += wcslen(entry) + 1) send_text(control, entry);
  send_text(control, L"");

  port = receive_number(control);
  HANDLE threads[3];
  for (INT_PTR fd = 0; fd < 3; fd++) {
    streams[fd] = dial(port);
    threads[fd] = CreateThread(NULL, 0, pump, (void *)fd, 0, NULL);
  }
  int code = receive_number(control);
  WaitForMultipleObjects(2, threads + 1, TRUE, INFINITE);
  ExitProcess(code);
}
