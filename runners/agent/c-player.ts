// The part of the agent that plays commands. It treats memory as executor/player.ts does.

export const C_PLAYER = String.raw`static uint32_t *registers;
static size_t register_count;
static unsigned char *padded;
static size_t padded_size;
static int is_open, desktop, listening;
/* The script in hand, and the one that left the context unfit for more. */
static uint32_t script = NO_SCRIPT, halted = NO_SCRIPT;
static int skipping, in_script;

/* What a call has been given, and must give back. */
typedef struct {
  int kind;
  uint32_t id, first_register;
  unsigned char *bytes, *own, *pattern;
  size_t size, period;
  const char *line;
} Loan;

static Function function_at(size_t index) {
  static Function found[COUNT(FUNCTIONS)];
  return found[index] ? found[index] : (found[index] = find_function(FUNCTIONS[index].name));
}

static uint32_t take_registers(size_t count) {
  uint32_t first = take_at_most(MOST_REGISTERS - count, "the index of a register");
  if (first + count > register_count) {
    size_t wanted = 2 * (first + count);
    registers = allocated(realloc(registers, wanted * sizeof *registers), wanted * sizeof *registers);
    memset(registers + register_count, 0, (wanted - register_count) * sizeof *registers);
    register_count = wanted;
  }
  return first;
}

static uint32_t take_integer(int kind) {
  uint32_t word = take_word();
  if (kind == ARGUMENT_WORD) return word;
  require(kind == ARGUMENT_REGISTER, "an argument is no integer");
  require(word < register_count, "the index of a register");
  return registers[word];
}

static double take_real(int kind) {
  double real;
  require(kind == ARGUMENT_REAL, "an argument is no number");
  memcpy(&real, take(sizeof real), sizeof real);
  return real;
}

/* A size or an offset that is too large for this device stays too large. */
static intptr_t take_size(int kind) {
  double real = take_real(kind);
  return real >= (double)INTPTR_MAX ? INTPTR_MAX : real > (double)INTPTR_MIN ? (intptr_t)real : INTPTR_MIN;
}

static const char *take_text(int kind) {
  require(kind == ARGUMENT_TEXT, "an argument is no text");
  uint32_t size = take_word();
  const char *text = (const char *)take(size);
  require(size > 0 && !text[size - 1], "a text has no end");
  return text;
}

static void *take_words(Loan *loan, uint32_t *words) {
  uint32_t count = take_at_most(MOST_WORDS, "the length of a list");
  loan->id = take_word();
  loan->first_register = take_registers(count);
  for (uint32_t i = 0; i < count; i++) words[i] = take_integer(*take(1));
  loan->size = count * sizeof *words;
  return loan->bytes = (unsigned char *)words;
}

static void *take_memory(Loan *loan) {
  uint32_t in_padded = take_at_most(1, "the place of some memory");
  size_t room = in_padded ? padded_size : MOST_BYTES;
  size_t offset = take_at_most(room, "the offset of some memory");
  size_t size = loan->size = take_at_most(room - offset, "the size of some memory");
  size_t guard = in_padded && loan->kind == ARGUMENT_READBACK ? GUARD_BYTES : 0;
  require(size >= 2 * guard && (padded || !in_padded), "the size of some memory");
  if (loan->kind == ARGUMENT_READBACK) loan->id = take_word();
  else {
    loan->pattern = take(loan->period = take_word());
    require(loan->period > 0, "some memory has no content");
  }
  if (skipping) return NULL;
  if (!in_padded) loan->own = allocated(calloc(offset + size + 1, 1), offset + size);
  loan->bytes = (in_padded ? padded : loan->own) + offset;
  if (loan->kind == ARGUMENT_READBACK) memset(loan->bytes, UNDRAWN_BYTE, size);
  else
    for (size_t at = 0; at < size; at += loan->period)
      memcpy(loan->bytes + at, loan->pattern, size - at < loan->period ? size - at : loan->period);
  return loan->bytes + guard;
}

static Value take_argument(char type, Loan *loan, uint32_t *words) {
  Value value = {0};
  int kind = loan->kind = *take(1);
  if (type == 'u' || type == 'i' || type == 'b') value.u = take_integer(kind);
  else if (type == 'f' || type == 'd') value.d = take_real(kind);
  else if (type == 'z') value.z = take_size(kind);
  else if (type == 's') value.p = (void *)take_text(kind);
  else if (type == 'S') loan->line = take_text(kind), value.p = &loan->line;
  else if (type == 'o' && kind == ARGUMENT_REAL) value.p = (void *)take_size(kind);
  else if (kind == ARGUMENT_WORDS) value.p = take_words(loan, words);
  else if (kind == ARGUMENT_READBACK || kind == ARGUMENT_LENT) value.p = take_memory(loan);
  else require(kind == ARGUMENT_NULL, "an argument is no pointer"), value.p = NULL;
  return value;
}

static void trouble(uint32_t id, uint32_t kind, uint32_t index) {
  uint32_t words[2] = {kind, index};
  reply(id, words, sizeof words);
}

static int was_modified(const Loan *loan) {
  for (size_t at = 0; at < loan->size; at += loan->period)
    if (memcmp(loan->bytes + at, loan->pattern, loan->size - at < loan->period ? loan->size - at : loan->period)) return 1;
  return 0;
}

static void play_call(void) {
  static uint32_t words[MOST_ARGUMENTS][MOST_WORDS];
  Value args[MOST_ARGUMENTS] = {{0}}, result = {0};
  Loan loans[MOST_ARGUMENTS] = {{0}};
  uint32_t index = take_at_most(COUNT(FUNCTIONS) - 1, "the index of a function"), trouble_id = take_word();
  const char *types = SIGNATURES[FUNCTIONS[index].signature];
  uint32_t result_id = *types == 'v' ? 0 : take_word(), result_register = *types == 'v' ? 0 : take_registers(1);
  size_t count = strlen(types + 1);
  for (size_t i = 0; i < count; i++) args[i] = take_argument(types[i + 1], &loans[i], words[i]);
  require(is_open, "a call has no context");
  if (skipping) return;

  Function function = function_at(index);
  if (function) result = invoke(FUNCTIONS[index].signature, function, args);
  else trouble(trouble_id, TROUBLE_MISSING, index);
  if (function && result_id && *types == 's') {
    if (result.p) reply(result_id, result.p, strlen(result.p));
  } else if (function && result_id) reply(result_id, &result.u, sizeof result.u), registers[result_register] = result.u;
  for (Loan *loan = loans; loan < loans + count; loan++) {
    if (loan->id) reply(loan->id, loan->bytes, loan->size);
    if (loan->kind == ARGUMENT_WORDS && loan->id && loan->size) memcpy(registers + loan->first_register, loan->bytes, loan->size);
    if (loan->kind == ARGUMENT_LENT && was_modified(loan)) trouble(trouble_id, TROUBLE_MODIFIED, index);
    if (loan->kind == ARGUMENT_LENT || loan->kind == ARGUMENT_READBACK) memset(loan->bytes, REUSED_BYTE, loan->size);
    free(loan->own);
  }
}

static void read_errors(void) {
  uint32_t id = take_word(), most = take_at_most(MOST_FLAGS + 1, "a count of errors"), fatal = take_word();
  uint32_t codes[MOST_FLAGS + 1], count = 0;
  require(is_open, "a call has no context");
  if (skipping) return;
  uint32_t(GLAPI * get_error)(void) = (uint32_t(GLAPI *)(void))function_at(GET_ERROR);
  for (; count < most && (codes[count] = get_error()); count++)
    if (in_script && (fatal == FATAL_any || (fatal == FATAL_memory && codes[count] == GL_OUT_OF_MEMORY))) halted = script;
  if (count) reply(id, codes, count * sizeof *codes);
}

static void check_reset(void) {
  uint32_t id = take_word();
  require(is_open, "a call has no context");
  Function status = find_function(desktop ? "glGetGraphicsResetStatusARB" : "glGetGraphicsResetStatusEXT");
  if (status && ((uint32_t(GLAPI *)(void))status)()) reply(id, NULL, 0);
}

static void GLAPI on_message(uint32_t source, uint32_t type, uint32_t id, uint32_t severity, int32_t size, const char *text, void *user) {
  (void)source, (void)type, (void)id, (void)size, (void)user;
  if (severity != DEBUG_SEVERITY_NOTIFICATION) reply(NOTICE_MESSAGE, text, strlen(text)), flush();
}

static void set_listening(int wanted) {
  if (wanted == listening || !is_open) return;
  const char *(GLAPI * get_string)(uint32_t) = (const char *(GLAPI *)(uint32_t))find_function("glGetString");
  if (!desktop && !lists(get_string(GL_EXTENSIONS), "GL_KHR_debug")) return;
  Function set_callback = find_function(desktop ? "glDebugMessageCallback" : "glDebugMessageCallbackKHR");
  void(GLAPI * set)(uint32_t) = (void(GLAPI *)(uint32_t))find_function(wanted ? "glEnable" : "glDisable");
  if (!set_callback) return;
  set(DEBUG_OUTPUT_SYNCHRONOUS);
  /* Desktop GL before 4.3 may lack it, though a loader finds the function. It then refuses the capability. */
  if (wanted && desktop && ((uint32_t(GLAPI *)(void))find_function("glGetError"))()) return;
  set(DEBUG_OUTPUT);
  ((void(GLAPI *)(Function, void *))set_callback)((listening = wanted) ? (Function)on_message : NULL, NULL);
}

static void reserve(size_t size) {
  if (padded && size <= padded_size) return;
  free(padded);
  padded = allocated(calloc(size + 1, 1), size);
  memset(padded, REUSED_BYTE, (padded_size = size) < MARKED_BYTES ? size : MARKED_BYTES);
}

static void play_operation(void) {
  static const Request *first;
  uint32_t word;
  switch (*take(1)) {
  case OPERATION_OPEN:
    word = take_at_most(COUNT(REQUESTS) - 1, "the index of a profile");
    require(!is_open && (!first || first == &REQUESTS[word]), "a second context");
    if (!first) start_driver(first = &REQUESTS[word]);
    open_context(first);
    if (!function_at(GET_ERROR)) stop(NOTICE_NO_CONTEXT, "the driver has no glGetError");
    is_open = 1, listening = 0, desktop = first->api == EGL_OPENGL_API;
    break;
  case OPERATION_CLOSE:
    require(is_open, "there is no context to close");
    close_context();
    is_open = 0;
    break;
  case OPERATION_BEGIN:
    reserve(take_at_most(MOST_BYTES, "the size of the padded memory"));
    set_listening(take_at_most(1, "a flag"));
    script = halted = NO_SCRIPT, skipping = in_script = 0;
    break;
  case OPERATION_END:
    set_listening(0);
    reply(take_word(), &halted, halted == NO_SCRIPT ? 0 : sizeof halted);
    flush();
    break;
  case OPERATION_BLOCK:
    in_script = (word = take_word()) != NO_SCRIPT;
    skipping = in_script && word != script && halted != NO_SCRIPT;
    if (in_script && !skipping) script = word;
    break;
  case OPERATION_MARK:
    word = take_word();
    if (!skipping) reply(word, NULL, 0), flush();
    break;
  case OPERATION_CHECK_RESET: check_reset(); break;
  case OPERATION_CALL: play_call(); break;
  case OPERATION_ERRORS: read_errors(); break;
  default: require(0, "an unknown operation");
  }
}

int main(int count, char **words) {
  char greeting[sizeof RUNNER_GREETING - 1];
  take_streams();
  if (!write_all(AGENT_GREETING, sizeof AGENT_GREETING - 1)) return 2;
  watch_for_crashes();
  read_options(count, words);
  if (!read_all(greeting, sizeof greeting, 1)) leave(0);
  require(!memcmp(greeting, RUNNER_GREETING, sizeof greeting), "it is not from the texproof that wrote this agent");
  while (next_message())
    while (unread_size) play_operation();
  flush();
  if (is_open) close_context();
  leave(0);
}`;
