/* Quietfield.exe is Python under the app's name and icon. With no arguments, it runs the app. */
#include <stdlib.h>
#include <windows.h>

int Py_Main(int count, wchar_t **arguments);

int WINAPI wWinMain(HINSTANCE self, HINSTANCE previous, PWSTR line, int show) {
    wchar_t *app[] = {__wargv[0], L"-I", L"-B", L"-m", L"quietfield.desktop", NULL};
    return __argc > 1 ? Py_Main(__argc, __wargv) : Py_Main(5, app);
}
