/* What Visual Studio's C library has and others lack. BANRYE_NAME is defined for each NAME in use. */

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#if defined(BANRYE_scanf_s) || defined(BANRYE_fscanf_s) || defined(BANRYE_sscanf_s)
/* As fscanf, but a size follows the buffer of each %c, %s and %[. So it converts one at a time. */
static int banrye_fscanf_s(FILE* file, int closes, const char* format, ...) {
  va_list places;
  int count = 0;
  if (file == NULL) return EOF;
  va_start(places, format);
  while (*format != '\0') {
    char piece[256];
    const char* const percent = format + strcspn(format, "%");
    const char* kind = percent + (*percent == '%');
    kind += strspn(kind, "*0123456789hlLjzt");
    const char* end = *kind == '[' ? strchr(kind + 2 + (kind[1] == '^'), ']') : kind;
    end = end == NULL ? kind + strlen(kind) : end + (*end != '\0');
    const int stores = *percent == '%' && percent[1] != '*' && *kind != '%';
    int used = -1;
    snprintf(piece, sizeof piece, "%.*s%%n", (int)(end - format), format);
    const int got = stores ? fscanf(file, piece, va_arg(places, void*), &used) : fscanf(file, piece, &used);
    if (stores && strchr("cs[", *kind) != NULL) (void)va_arg(places, unsigned);
    if (used < 0) {
      count = count == 0 && got == EOF ? EOF : count + (got > 0);
      break;
    }
    count += stores;
    format = end;
  }
  va_end(places);
  if (closes) fclose(file);
  return count;
}
static FILE* banrye_file_of(const char* text) { return fmemopen((void*)text, strlen(text), "r"); }
#define fscanf_s(file, ...) banrye_fscanf_s(file, 0, __VA_ARGS__)
#define scanf_s(...) banrye_fscanf_s(stdin, 0, __VA_ARGS__)
#define sscanf_s(text, ...) banrye_fscanf_s(banrye_file_of(text), 1, __VA_ARGS__)
#endif

#ifdef BANRYE_gets_s
static char* gets_s(char* line, size_t size) {
  if (fgets(line, (int)size, stdin) == NULL) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}
#ifdef __cplusplus
template <size_t Size>
char* gets_s(char (&line)[Size]) {
  return gets_s(line, Size);
}
#endif
#endif

#define printf_s printf
#define fprintf_s fprintf
#define errno_t int
#define fopen_s(file, ...) ((*(file) = fopen(__VA_ARGS__)) == NULL)
#define freopen_s(file, ...) ((*(file) = freopen(__VA_ARGS__)) == NULL)
#define __int64 long long
#define _getch() '\n'
#define _tmain main
#define _TCHAR char
