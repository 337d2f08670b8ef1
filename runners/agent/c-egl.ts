// The part of the agent that is particular to Linux and Android. It chooses a display as runners/egl/ does.

export const C_POSIX = String.raw`/* The process that plays writes a byte here if it ends of its own accord. */
static int farewell = -1;

static void leave(int status) {
  if (farewell >= 0 && write(farewell, "", 1) < 0) status = 2;
  fflush(NULL);
  _exit(status);
}

/* Whatever the driver prints goes to standard error. */
static void take_streams(void) {
  if (fcntl(2, F_GETFD) < 0 && open("/dev/null", O_WRONLY) != 2) exit(2);
  if ((output = fcntl(1, F_DUPFD_CLOEXEC, 3)) < 0 || dup2(2, 1) < 0) exit(2);
  setvbuf(stdout, NULL, _IONBF, 0);
  signal(SIGPIPE, SIG_IGN);
}

/* Returns in a child. The parent reports how the child dies, and ends a child that hangs once nobody is listening. */
static void watch_for_crashes(void) {
#define NAMED(signal) {signal, #signal}
  static const struct { int number; const char *name; } SIGNALS[] = {
    NAMED(SIGSEGV), NAMED(SIGABRT), NAMED(SIGBUS), NAMED(SIGFPE), NAMED(SIGILL), NAMED(SIGTRAP), NAMED(SIGKILL), NAMED(SIGSYS)};
  struct rlimit no_core = {0, 0};
  int ends[2], status = 0;
  char cause[32];
  setrlimit(RLIMIT_CORE, &no_core);
  signal(SIGCHLD, SIG_DFL);
  pid_t child = pipe(ends) ? -1 : fork();
  if (child < 0) stop(NOTICE_REFUSED, "it cannot start a process: %s", strerror(errno));
  if (!child) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(ends[0]);
    fcntl(farewell = ends[1], F_SETFD, FD_CLOEXEC);
    return;
  }
  close(ends[1]);
  struct pollfd watched[2] = {{output, 0, 0}, {ends[0], POLLIN, 0}};
  while (!waitpid(child, &status, watched[1].revents ? 0 : WNOHANG))
    if (poll(watched, 2, 200) > 0 && watched[0].revents) kill(child, SIGKILL), _exit(2);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  if (read(ends[0], cause, 1) == 1) _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 2);
  if (WIFEXITED(status)) snprintf(cause, sizeof cause, "exit code %d", WEXITSTATUS(status));
  else snprintf(cause, sizeof cause, "signal %d", WTERMSIG(status));
  for (size_t i = 0; i < COUNT(SIGNALS); i++)
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGNALS[i].number) strcpy(cause, SIGNALS[i].name);
  report_crash(cause);
  _exit(3);
}`;

export const C_EGL = String.raw`static const char *library_option, *platform_option, *device_option;
static void *egl_library, *gl_library, *display, *config, *surface, *context;
static int is_egl_15, finds_core_functions;

static Function (*eglGetProcAddress)(const char *);
static const char *(*eglQueryString)(void *, int32_t);
static int32_t (*eglGetError)(void);
static void *(*eglGetDisplay)(void *);
static unsigned (*eglInitialize)(void *, int32_t *, int32_t *), (*eglBindAPI)(unsigned);
static unsigned (*eglChooseConfig)(void *, const int32_t *, void **, int32_t, int32_t *);
static void *(*eglCreatePbufferSurface)(void *, void *, const int32_t *);
static void *(*eglCreateContext)(void *, void *, void *, const int32_t *);
static unsigned (*eglMakeCurrent)(void *, void *, void *, void *), (*eglDestroyContext)(void *, void *);

static void read_options(int count, char **words) {
  for (int i = 1; i < count; i += 2) {
    const char **option = !strcmp(words[i], "--egl-library") ? &library_option
                        : !strcmp(words[i], "--egl-platform") ? &platform_option
                        : !strcmp(words[i], "--egl-device") ? &device_option : NULL;
    if (!option || i + 1 == count) stop(NOTICE_REFUSED, "it takes only --egl-library PATH, --egl-platform NAME and --egl-device N");
    *option = words[i + 1];
  }
  if (device_option && (!*device_option || strlen(device_option) > 4 || device_option[strspn(device_option, "0123456789")]))
    stop(NOTICE_REFUSED, "--egl-device takes a whole number");
}

static void *load_either(const char *name, const char *other) {
  void *library = dlopen(name, RTLD_NOW);
  return library ? library : dlopen(other, RTLD_NOW);
}

static Function egl_function(const char *name) {
  Function function = (Function)dlsym(egl_library, name);
  if (!function && eglGetProcAddress) function = eglGetProcAddress(name);
  if (!function) stop(NOTICE_NO_CONTEXT, "the driver has no %s", name);
  return function;
}

/* Before EGL 1.5, eglGetProcAddress need only know extensions. */
static Function find_function(const char *name) {
  Function function = !finds_core_functions && gl_library ? (Function)dlsym(gl_library, name) : NULL;
  return function ? function : eglGetProcAddress(name);
}

static int initialise(void *candidate) {
  int32_t major = 0, minor = 0;
  if (!candidate || !eglInitialize(candidate, &major, &minor)) return 0;
  is_egl_15 = major > 1 || minor >= 5;
  finds_core_functions = is_egl_15 || lists(eglQueryString(candidate, EGL_EXTENSIONS), "EGL_KHR_get_all_proc_addresses");
  display = candidate;
  return 1;
}

static const Platform *offered(const char *name) {
  for (const Platform *platform = PLATFORMS; platform < PLATFORMS + COUNT(PLATFORMS); platform++)
    if (!strcmp(platform->name, name)) return lists(eglQueryString(NULL, EGL_EXTENSIONS), platform->extension) ? platform : NULL;
  stop(NOTICE_REFUSED, "--egl-platform is one of " PLATFORM_NAMES);
}

static int try_platform(const char *name, void *native) {
  const Platform *platform = offered(name);
  if (!platform) return 0;
  void *(*get_display)(unsigned, void *, const int32_t *) = (void *(*)(unsigned, void *, const int32_t *))egl_function("eglGetPlatformDisplayEXT");
  return initialise(get_display(platform->id, native, platform->attributes));
}

static int try_devices(int nvidia_only) {
  void *devices[64];
  int32_t count = 0;
  Function query = offered("device") ? eglGetProcAddress("eglQueryDevicesEXT") : NULL;
  Function describe = query ? eglGetProcAddress("eglQueryDeviceStringEXT") : NULL;
  if (query) ((unsigned (*)(int32_t, void **, int32_t *))query)(COUNT(devices), devices, &count);
  if (device_option && atoi(device_option) >= count)
    stop(NOTICE_NO_CONTEXT, "there is no EGL device %s: this library lists %d, counted from 0", device_option, (int)count);
  if (device_option) return try_platform("device", devices[atoi(device_option)]);
  for (int i = 0; i < count; i++) {
    const char *extensions = describe ? ((const char *(*)(void *, int32_t))describe)(devices[i], EGL_EXTENSIONS) : NULL;
    if ((!nvidia_only || (extensions && strstr(extensions, "EGL_NV_"))) && try_platform("device", devices[i])) return 1;
  }
  return 0;
}

static int try_gbm(void) {
  void *gbm = offered("gbm") ? load_either("libgbm.so.1", "libgbm.so") : NULL;
  void *(*create_device)(int) = gbm ? (void *(*)(int))dlsym(gbm, "gbm_create_device") : NULL;
  for (int i = 0; create_device && i < 16; i++) {
    char path[40];
    snprintf(path, sizeof path, i < 8 ? "/dev/dri/renderD%d" : "/dev/dri/card%d", i < 8 ? 128 + i : i - 8);
    int node = open(path, O_RDWR | O_CLOEXEC);
    void *device = node < 0 ? NULL : create_device(node);
    if (device && try_platform("gbm", device)) return 1;
  }
  return 0;
}

static int open_display(void) {
  const char *name = platform_option ? platform_option : device_option ? "device" : NULL;
  /* Mesa is often installed beside NVIDIA's driver, and its surfaceless platform would then hide the GPU. */
  if (!name) return try_devices(1) || try_platform("surfaceless", NULL) || try_devices(0) || try_gbm() || initialise(eglGetDisplay(NULL));
  if (!strcmp(name, "default")) return initialise(eglGetDisplay(NULL));
  return !strcmp(name, "device") ? try_devices(0) : !strcmp(name, "gbm") ? try_gbm() : try_platform(name, NULL);
}

static _Noreturn void no_context(const Request *request) {
  uint32_t code = eglGetError() - EGL_SUCCESS;
  stop(NOTICE_NO_CONTEXT, "the driver offers no %s context (%s)", request->name, code < COUNT(EGL_ERRORS) ? EGL_ERRORS[code] : "an unknown EGL error");
}

static int choose_config(int32_t surfaces, int32_t renderable) {
  int32_t count = 0, wanted[] = {EGL_SURFACE_TYPE, surfaces, EGL_RENDERABLE_TYPE, renderable, EGL_NONE};
  return eglChooseConfig(display, wanted, &config, 1, &count) && count > 0;
}

static void start_driver(const Request *request) {
  if (request == ES2_REQUEST) setenv(MESA_VARIABLE, MESA_VALUE, 1);
  egl_library = library_option ? dlopen(library_option, RTLD_NOW) : load_either("libEGL.so.1", "libEGL.so");
  if (!egl_library) stop(NOTICE_NO_CONTEXT, "the device cannot load EGL: %s", dlerror());
#define LOAD(name) name = (__typeof__(name))egl_function(#name)
  LOAD(eglGetProcAddress), LOAD(eglQueryString), LOAD(eglGetError), LOAD(eglGetDisplay), LOAD(eglInitialize), LOAD(eglBindAPI);
  LOAD(eglChooseConfig), LOAD(eglCreatePbufferSurface), LOAD(eglCreateContext), LOAD(eglMakeCurrent), LOAD(eglDestroyContext);
  if (!open_display()) stop(NOTICE_NO_CONTEXT, "no EGL display could be initialised on the device");
  int es = request->api == EGL_OPENGL_ES_API, surfaceless = lists(eglQueryString(display, EGL_EXTENSIONS), "EGL_KHR_surfaceless_context");
  int32_t surfaces = surfaceless ? 0 : EGL_PBUFFER_BIT, size[] = {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
  if (!finds_core_functions) gl_library = es ? load_either("libGLESv2.so.2", "libGLESv2.so") : load_either("libOpenGL.so.0", "libGL.so.1");
  /* EGL 1.4 has no bit for ES 3, and gives such a context from a configuration for ES 2. */
  if (!eglBindAPI(request->api) || !(choose_config(surfaces, request->renderable) || (es && choose_config(surfaces, ES2_REQUEST->renderable))))
    no_context(request);
  if (!surfaceless && !(surface = eglCreatePbufferSurface(display, config, size))) no_context(request);
}

static int32_t *append(int32_t *end, const int32_t *attributes) {
  while ((*end = *attributes++) != EGL_NONE) end++;
  return end;
}

/* It is a robust one, if the driver gives such. */
static void open_context(const Request *request) {
  static size_t way;
  const char *extensions = eglQueryString(display, EGL_EXTENSIONS);
  int32_t asked[24], *end = append(asked, request->attributes);
  if (request == ES2_REQUEST && lists(extensions, "EGL_ANGLE_create_context_backwards_compatible"))
    end = append(end, (int32_t[]){EGL_CONTEXT_OPENGL_BACKWARDS_COMPATIBLE_ANGLE, 0, EGL_NONE});
  for (context = NULL; way < COUNT(ROBUST_REQUESTS); way++) {
    const char *needed = ROBUST_REQUESTS[way].extension;
    if (ROBUST_REQUESTS[way].api && ROBUST_REQUESTS[way].api != request->api) continue;
    append(end, ROBUST_REQUESTS[way].attributes);
    if ((*needed ? lists(extensions, needed) : is_egl_15) && (context = eglCreateContext(display, config, NULL, asked))) break;
  }
  *end = EGL_NONE;
  if (!context) context = eglCreateContext(display, config, NULL, asked);
  if (!context || !eglMakeCurrent(display, surface, surface, context)) no_context(request);
}

static void close_context(void) {
  eglMakeCurrent(display, NULL, NULL, NULL);
  eglDestroyContext(display, context);
}`;
