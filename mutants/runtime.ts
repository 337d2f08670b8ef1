// The C header that every rewritten file includes. It switches mutants on, and keeps the log.
import { INFECTED, LOG_BYTES, REACHED } from './driver.js';

export const RUNTIME = `#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

__attribute__((weak, visibility("hidden"))) unsigned char mut_on[${LOG_BYTES}], mut_unlogged[${LOG_BYTES}], *mut_log;

__attribute__((constructor)) static void mut_start(void)
{
   if (mut_log)
      return;
   mut_log = mut_unlogged;
   for (char *s = getenv("MUTANT"); s && *s; s += *s != 0)
      mut_on[strtoul(s, &s, 10) % ${LOG_BYTES}] = 1;
   if (getenv("MUTANT_LOG")) {
      int fd = open(getenv("MUTANT_LOG"), O_RDWR | O_CREAT, 0644);
      if (fd < 0 || ftruncate(fd, ${LOG_BYTES}))
         abort();
      mut_log = mmap(0, ${LOG_BYTES}, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
      close(fd);
   }
}

/* Whether mutant n acts now. */
static inline int mut(int n, int infects)
{
   const unsigned char seen = infects ? ${INFECTED} : ${REACHED};
   if (__builtin_expect(mut_log[n] < seen, 0))
      __atomic_fetch_or(&mut_log[n], seen, __ATOMIC_RELAXED);
   return infects && mut_on[n];
}

/* A condition: mutant n forces it false, and n + 1 true. */
static inline int mut_cond(int n, int value)
{
   return value ^ (mut(n, value) | mut(n + 1, !value));
}
`;
