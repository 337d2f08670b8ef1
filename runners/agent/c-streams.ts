// The part of the agent that reads and writes its streams, and checks what it reads.

export const C_STREAMS = String.raw`static int output = 1;
static unsigned char pending[1 << 16];
static size_t pending_size;

static void leave(int status);

static int write_all(const void *bytes, size_t size) {
  for (const char *at = bytes; size;) {
    long written = write(output, at, size < sizeof pending ? size : sizeof pending);
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) return 0;
    at += written, size -= written;
  }
  return 1;
}

static void flush(void) {
  if (!write_all(pending, pending_size)) leave(2);
  pending_size = 0;
}

static void put(const void *bytes, size_t size) {
  if (size > sizeof pending - pending_size) flush();
  if (size <= sizeof pending) memcpy(pending + pending_size, bytes, size), pending_size += size;
  else if (!write_all(bytes, size)) leave(2);
}

static void reply(uint32_t id, const void *bytes, size_t size) {
  uint32_t header[2] = {id, (uint32_t)size};
  put(header, sizeof header);
  if (size) put(bytes, size);
}

static _Noreturn void stop(uint32_t notice, const char *format, ...) {
  char text[512];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  fprintf(stderr, "agent: %s\n", text);
  reply(notice, text, strlen(text));
  flush();
  leave(2);
  abort();
}

static void require(int condition, const char *what) {
  if (!condition) stop(NOTICE_REFUSED, "its input is malformed: %s", what);
}

static void *allocated(void *memory, size_t size) {
  if (!memory) stop(NOTICE_REFUSED, "the device has no %lu bytes of memory for it", (unsigned long)size);
  return memory;
}

/* Gives 0 if the input ends before the first byte, where it may. */
static int read_all(void *bytes, size_t size, int may_end) {
  for (size_t done = 0; done < size;) {
    long count = read(0, (char *)bytes + done, size - done);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0 && may_end && !done) return 0;
    if (count <= 0) stop(NOTICE_REFUSED, "its input was cut short");
    done += count;
  }
  return 1;
}

static uint32_t checksum(const unsigned char *bytes, size_t size) {
  static uint32_t table[256];
  uint32_t sum = 0xffffffff;
  if (!table[1])
    for (uint32_t i = 0; i < 256; i++) {
      table[i] = i;
      for (int bit = 0; bit < 8; bit++) table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
    }
  while (size--) sum = sum >> 8 ^ table[(sum ^ *bytes++) & 255];
  return ~sum;
}

/* The message in hand, and what is left of it. */
static unsigned char *message, *unread;
static size_t unread_size;

static int next_message(void) {
  uint32_t header[2];
  if (!read_all(header, sizeof header, 1)) return 0;
  require(header[0] > 0 && header[0] <= MOST_BYTES, "the length of a message");
  /* Memory is taken as the bytes come, and not on the word of the header. */
  for (unread_size = 0; unread_size < header[0];) {
    size_t size = 2 * unread_size + (1 << 17) < header[0] ? 2 * unread_size + (1 << 17) : header[0];
    message = allocated(realloc(message, size), size);
    read_all(message + unread_size, size - unread_size, 0);
    unread_size = size;
  }
  require(checksum(unread = message, unread_size) == header[1], "the checksum of a message");
  return 1;
}

static unsigned char *take(size_t size) {
  require(size <= unread_size, "an operation runs past its message");
  unread += size, unread_size -= size;
  return unread - size;
}

static uint32_t take_word(void) {
  uint32_t word;
  memcpy(&word, take(sizeof word), sizeof word);
  return word;
}

static uint32_t take_at_most(uint32_t most, const char *what) {
  uint32_t word = take_word();
  require(word <= most, what);
  return word;
}

static void report_crash(const char *cause) {
  char notice[CRASH_BYTES];
  memset(notice, ' ', sizeof notice);
  memcpy(notice, CRASH_MARK, sizeof CRASH_MARK - 1);
  for (size_t i = sizeof CRASH_MARK - 1; i < sizeof notice && *cause; i++) notice[i] = *cause++;
  write_all(notice, sizeof notice);
}`;
