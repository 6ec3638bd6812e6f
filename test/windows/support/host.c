/*
 * A stand-in for a Windows BBS: host.exe LINE DROPFILE, with the door's command line in DOOR_COMMAND.
 *
 * It takes one caller on loopback. At its prompt, D writes DOOR32.SYS and runs the door, Q closes the connection, and any
 * other key is echoed. LINE is how the door gets the call:
 *   socket       the connection itself, inherited; blocking and overlapped
 *   nonblocking  the same, non-blocking and not overlapped
 *   pipes        standard input and output
 *   both         the same, although the drop file names the connection, and the door inherits that too
 * What it sees goes to its own standard output, as lines of JSON.
 */
#include <winsock2.h>
#include <windows.h>
#include <stdio.h>

static SOCKET caller;
static BOOL on_pipes, passes_socket;
static volatile BOOL door_runs;

static void report(const char *fact, long value) {
  printf("{\"%s\":%ld}\n", fact, value);
  fflush(stdout);
}

static void say(const char *text) { send(caller, text, strlen(text), 0); }

static BOOL is_readable(long microseconds) {
  fd_set sockets = {1, {caller}};
  struct timeval patience = {0, microseconds};
  return select(0, &sockets, NULL, NULL, microseconds < 0 ? NULL : &patience) != 0;
}

/* Winsock cannot be asked. An empty socket that blocks times out, where one that does not would block. */
static BOOL is_blocking(void) {
  DWORD brief = 1, none = 0;
  char key;
  setsockopt(caller, SOL_SOCKET, SO_RCVTIMEO, (char *)&brief, sizeof brief);
  BOOL would_block = recv(caller, &key, 1, MSG_PEEK) < 0 && WSAGetLastError() == WSAEWOULDBLOCK;
  setsockopt(caller, SOL_SOCKET, SO_RCVTIMEO, (char *)&none, sizeof none);
  return !would_block;
}

static DWORD WINAPI carry_keys(void *pipe) {
  char keys[512];
  DWORD written;
  while (door_runs) {
    if (!is_readable(20000)) continue;
    int count = recv(caller, keys, sizeof keys, 0);
    if (count <= 0 || !WriteFile(pipe, keys, count, &written, NULL)) break;
  }
  return CloseHandle(pipe);
}

static DWORD WINAPI carry_output(void *pipe) {
  char bytes[4096];
  DWORD count;
  while (ReadFile(pipe, bytes, sizeof bytes, &count, NULL) && send(caller, bytes, count, 0) >= 0) continue;
  return CloseHandle(pipe);
}

static void write_drop_file(const char *path) {
  FILE *file = fopen(path, "w");
  fprintf(file, "%d\n%d\n38400\n%s\n1\nSample Caller\n%s\n50\n60\n1\n1\n", passes_socket ? 2 : 0,
          passes_socket ? (int)caller : -1, getenv("BBS_SOFTWARE"), getenv("CALLER_ALIAS"));
  fclose(file);
}

static void run_door(void) {
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
  HANDLE nothing = CreateFileA("NUL", GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
  STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  start.hStdInput = start.hStdOutput = start.hStdError = nothing;
  HANDLE to_door = NULL, from_door = NULL;
  if (on_pipes) {
    CreatePipe(&start.hStdInput, &to_door, &inherited, 0);
    CreatePipe(&from_door, &start.hStdOutput, &inherited, 0);
    SetHandleInformation(to_door, HANDLE_FLAG_INHERIT, 0);
    SetHandleInformation(from_door, HANDLE_FLAG_INHERIT, 0);
  }
  SetHandleInformation((HANDLE)caller, HANDLE_FLAG_INHERIT, passes_socket);

  PROCESS_INFORMATION door;
  if (!CreateProcessW(NULL, _wgetenv(L"DOOR_COMMAND"), NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &start, &door)) {
    report("launchError", GetLastError());
    exit(1);
  }
  report("pid", door.dwProcessId);
  CloseHandle(nothing);
  HANDLE keys = NULL, output = NULL;
  door_runs = TRUE;
  if (on_pipes) {
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    keys = CreateThread(NULL, 0, carry_keys, to_door, 0, NULL);
    output = CreateThread(NULL, 0, carry_output, from_door, 0, NULL);
  }
  DWORD code;
  WaitForSingleObject(door.hProcess, INFINITE);
  GetExitCodeProcess(door.hProcess, &code);
  door_runs = FALSE;
  if (on_pipes) WaitForSingleObject(keys, INFINITE);
  report("blocking", is_blocking());
  report("code", code);
  if (on_pipes) WaitForSingleObject(output, INFINITE);
}

static void answer(BOOL overlapped) {
  WSADATA winsock;
  WSAStartup(MAKEWORD(2, 2), &winsock);
  SOCKET listener = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0, overlapped ? WSA_FLAG_OVERLAPPED : 0);
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  int size = sizeof address, small = 4096;
  bind(listener, (struct sockaddr *)&address, size);
  listen(listener, 1);
  getsockname(listener, (struct sockaddr *)&address, &size);
  report("port", ntohs(address.sin_port));
  caller = accept(listener, NULL, NULL);
  closesocket(listener);
  /* So that a caller who stops reading is soon felt. */
  setsockopt(caller, SOL_SOCKET, SO_SNDBUF, (char *)&small, sizeof small);
}

int main(int count, char **words) {
  if (count != 3) return 2;
  u_long nonblocking = strcmp(words[1], "nonblocking") == 0;
  passes_socket = strcmp(words[1], "pipes") != 0;
  on_pipes = !passes_socket || strcmp(words[1], "both") == 0;
  answer(!nonblocking);
  ioctlsocket(caller, FIONBIO, &nonblocking);
  say("Made-up BBS> ");
  char key, echo[] = "[?]";
  while (is_readable(-1) && recv(caller, &key, 1, 0) == 1 && key != 'Q') {
    echo[1] = key;
    if (key != 'D') say(echo);
    else {
      write_drop_file(words[2]);
      run_door();
      say("\r\nBack at the BBS> ");
    }
  }
  closesocket(caller);
  report("closed", 1);
  /* A real board lives on, so its exit must not be what ends the call. */
  Sleep(INFINITE);
}
