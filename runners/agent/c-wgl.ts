// The part of the agent that is particular to Windows.

export const C_WINDOWS = String.raw`static void leave(int status) {
  fflush(NULL);
  TerminateProcess(GetCurrentProcess(), status);
}

/* The streams carry bytes, and whatever the driver prints goes to standard error. */
static void take_streams(void) {
  if ((output = _dup(1)) < 0 || _setmode(0, _O_BINARY) < 0 || _setmode(output, _O_BINARY) < 0) exit(2);
  _dup2(2, 1);
  SetStdHandle(STD_OUTPUT_HANDLE, GetStdHandle(STD_ERROR_HANDLE));
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
  char cause[32];
  snprintf(cause, sizeof cause, "exception 0x%08lX", (unsigned long)exception->ExceptionRecord->ExceptionCode);
  report_crash(cause);
  leave(3);
  return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int number) { (void)number, report_crash("SIGABRT"), leave(3); }
static void on_early_exit(void) { report_crash("a call of exit"); }

static void watch_for_crashes(void) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter(on_exception);
  signal(SIGABRT, on_abort);
  atexit(on_early_exit);
}`;

export const C_WGL = String.raw`enum { WGL_MAJOR_VERSION = 0x2091, WGL_MINOR_VERSION = 0x2092, WGL_PROFILE_MASK = 0x9126, WGL_CORE_PROFILE_BIT = 1 };
enum { WGL_FLAGS = 0x2094, WGL_ROBUST_ACCESS_BIT = 4, WGL_RESET_STRATEGY = 0x8256, WGL_LOSE_CONTEXT_ON_RESET = 0x8252 };

static HDC device;
static HGLRC context;
static HGLRC(WINAPI *create_context)(HDC, HGLRC, const int *);

static void read_options(int count, char **words) {
  (void)words;
  if (count > 1) stop(NOTICE_REFUSED, "it takes no options on Windows");
}

/* Loading the libraries here spares the compiler's command from naming them. */
static Function system_function(const char *library, const char *name) {
  Function function = (Function)GetProcAddress(LoadLibraryA(library), name);
  if (!function) stop(NOTICE_NO_CONTEXT, "%s has no %s", library, name);
  return function;
}
#define SYSTEM(library, name) ((__typeof__(&name))system_function(library ".dll", #name))

/* WGL need not know the functions of GL 1.1, and some drivers answer with a small number for one that they lack. */
static Function find_function(const char *name) {
  intptr_t address = (intptr_t)SYSTEM("opengl32", wglGetProcAddress)(name);
  return address < -1 || address > 3 ? (Function)address : (Function)GetProcAddress(GetModuleHandleA("opengl32.dll"), name);
}

static void close_context(void) {
  SYSTEM("opengl32", wglMakeCurrent)(NULL, NULL);
  SYSTEM("opengl32", wglDeleteContext)(context);
}

static void make_current(const Request *request) {
  if (!context || !SYSTEM("opengl32", wglMakeCurrent)(device, context))
    stop(NOTICE_NO_CONTEXT, "the driver offers no %s context (error 0x%lX)", request->name, (unsigned long)GetLastError());
}

static void start_driver(const Request *request) {
  PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, .cColorBits = 32};
  if (request->api != EGL_OPENGL_API) stop(NOTICE_NO_CONTEXT, "on Windows the agent opens desktop GL only");
  /* GDI hands pixel formats to this library, if it is loaded. */
  LoadLibraryA("opengl32.dll");
  HWND window = SYSTEM("user32", CreateWindowExA)(0, "STATIC", "texproof", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
  device = window ? SYSTEM("user32", GetDC)(window) : NULL;
  if (!device || !SYSTEM("gdi32", SetPixelFormat)(device, SYSTEM("gdi32", ChoosePixelFormat)(device, &format), &format))
    stop(NOTICE_NO_CONTEXT, "no window for OpenGL could be made (error 0x%lX)", (unsigned long)GetLastError());
  /* Only a context can give the function that makes a core one. */
  context = SYSTEM("opengl32", wglCreateContext)(device);
  make_current(request);
  create_context = (__typeof__(create_context))find_function("wglCreateContextAttribsARB");
  close_context();
  if (!create_context) stop(NOTICE_NO_CONTEXT, "the driver offers no %s context (it lacks WGL_ARB_create_context)", request->name);
}

static void open_context(const Request *request) {
  int wanted[] = {WGL_MAJOR_VERSION, request->attributes[1], WGL_MINOR_VERSION, request->attributes[3], WGL_PROFILE_MASK, WGL_CORE_PROFILE_BIT,
                  WGL_FLAGS, WGL_ROBUST_ACCESS_BIT, WGL_RESET_STRATEGY, WGL_LOSE_CONTEXT_ON_RESET, 0};
  /* A driver that has no robust context is asked again without the last two attributes. */
  if (!(context = create_context(device, NULL, wanted))) wanted[6] = 0, context = create_context(device, NULL, wanted);
  make_current(request);
}`;
