/* An outside engine as they often come: it starts a helper that never ends, and then the real
   engine, which is the rest of its command line. */
#include <string.h>
#include <windows.h>

static HANDLE start(char *command) {
    STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION process;
    if (!CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process))
        ExitProcess(1);
    return process.hProcess;
}

int main(int count, char **words) {
    if (count == 2 && strcmp(words[1], "--helper") == 0)
        Sleep(INFINITE);
    char helper[] = "wrapper.exe --helper";
    start(helper);
    WaitForSingleObject(start(strstr(GetCommandLineA(), " -- ") + 4), INFINITE);
    return 0;
}
