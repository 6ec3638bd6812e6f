/* hold.exe FILE r|rw RELEASE: keeps FILE open as a board does, without FILE_SHARE_DELETE, until RELEASE exists.
   With "r" others may only read it meanwhile. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
  if (count != 4) return 2;
  DWORD sharing = FILE_SHARE_READ | (strcmp(words[2], "rw") == 0 ? FILE_SHARE_WRITE : 0);
  if (CreateFileA(words[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 1;
  puts("held");
  fflush(stdout);
  for (int waits = 0; waits < 3000 && GetFileAttributesA(words[3]) == INVALID_FILE_ATTRIBUTES; waits++) Sleep(20);
  return 0;
}
