#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int by_size(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
int by_name(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }

void reading(void) {
  int a, b, c, used;
  unsigned u;
  long big;
  float f;
  double d;
  long double wide;
  char word[8], rest[40], letter;
  printf("%d", scanf("%d,%i %o %x", &a, &b, &c, &u));
  printf(" %d %d %d %u\n", a, b, c, u);
  scanf("%f%lf %Lf %*s %ld", &f, &d, &wide, &big);
  printf("%.9f %.17g %.21Lg %ld\n", f, d, wide, big);
  scanf(" %c%3s%[a-z]%n", &letter, word, rest, &used);
  printf("%c|%s|%s|%d\n", letter, word, rest, used);
  printf("%d ", scanf("%d", &a));
  scanf("%[^\n]", rest);
  printf("[%s] %d\n", rest, getchar());
  ungetc(getchar(), stdin);
  while (fgets(word, sizeof word, stdin)) printf("<%s>", word);
  printf("%d ", scanf("%d", &a));
  printf("%d\n", feof(stdin));
  printf("%d", sscanf("12:345% x", "%d:%2d%d%% y", &a, &b, &c));
  printf(" %d %d %d\n", a, b, c);
}

void strings(void) {
  char s[32] = "one, two;;three", *end;
  for (char *p = strtok(s, ", ;"); p; p = strtok(NULL, ", ;")) printf("%s/%zu ", p, strlen(p));
  strncpy(s, "abc", 6); strcat(s, "dé"); strncat(s, "fghi", 2); memmove(s + 1, s, 3);
  printf("%s %s %s %zu %zu\n", s, strchr(s, 'b'), strstr(s, "bc"), strspn(s, "ab"), strcspn(s, "f"));
  printf("%d %d %d\n", strcmp("ab", "b") < 0, strncmp("abc", "abd", 2), memcmp("b", "a", 1) > 0);
  printf("%d ", snprintf(s, 4, "%d", 123456)); puts(s);
  printf("%ld ", strtol(" -0x1fz", &end, 0)); puts(end);
  printf("%g ", strtod("1.5e2x", &end)); puts(end);
  printf("%d %lu %ld\n", atoi(" 42x"), strtoul("-1", NULL, 10), strtol("99999999999999999999", 0, 10));
  for (int c = -1; c < 128; c += 3)
    printf("%d,%d,%d,%d,%d,%d ", isalpha(c), isdigit(c), isspace(c), ispunct(c), isupper(c), toupper(c));
}

void numbers(void) {
  int a[9];
  printf("\n%d ", rand());
  srand(2024);
  for (int i = 0; i < 9; i++) a[i] = rand() % 100;
  int key = a[0];
  qsort(a, 9, sizeof *a, by_size);
  for (int i = 0; i < 9; i++) printf("%d ", a[i]);
  printf("%d\n", *(int *)bsearch(&key, a, 9, sizeof *a, by_size));
  char *fruit[] = {"pear", "fig", "apple"};
  qsort(fruit, 3, sizeof *fruit, by_name);
  puts(fruit[0]);
  for (double x = -2.5; x < 3; x += 1.25) {
    printf("%.14g %.14g %.14g %.14g %.14g ", sin(x), exp(x), atan2(x, 2), pow(x, 3), cbrt(x));
    printf("%g %g %g %g %g %ld\n", floor(x), ceil(x), round(x), rint(x), fmod(x, 2), lround(x));
  }
  printf("%g %g %g %d %d\n", log(0), 1 / 0.0, exp(1000), !!isnan(sqrt(-1)), (int)pow(10, 2));
  printf("%.17g %.17g %g %.9g %g\n", sqrt(2), pow(2, 0.5), log10(1000), sqrtf(2), log2(8));
  printf("%.25Lf %.20Le %Lg %g %g\n", 1.0L / 3, sqrtl(2), 1e4000L, DBL_MAX, FLT_EPSILON);
}

int main(void) {
  reading();
  strings();
  numbers();
}
