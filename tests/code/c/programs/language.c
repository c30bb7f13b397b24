#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SQUARE(x) ((x) * (x))
#define NEGATED(x) -x
#define SHOW(x) printf("%s = %ld\n", #x, (long)(x))
#define JOIN(a, b) a##b
#define SAY(...) printf(__VA_ARGS__)
#if INT_MAX > 32767 && !defined(ABSENT) && (1 << 40) > 0
#define WIDE 1
#else
#define WIDE 0
#endif

typedef enum { RED, GREEN = 5, BLUE } Colour;
typedef struct { char tag; double weight; short marks[3]; } Parcel;
typedef struct Node { int key; struct Node *left, *right; } Node;
typedef struct { int count; long items[]; } Flexible;
struct Shape { int kind; union { int side; struct { short width, height; }; }; };
union Bits { float real; uint32_t whole; unsigned char bytes[4]; };

int table[][3] = {{1, 2}, 3, 4, 5, [3] = {[2] = 9}};
char *names[] = {"zero", "one" "\x41" "B", [4] = "f\157ur"};
int *corner = &table[3][2];
static Parcel parcels[2] = {{'a', 1.5, {1, 2}}, {.marks[1] = 7, 8, .tag = 'b'}};

int next_id(void) { static int id = 10; return id++; }
int twice(int x) { return 2 * x; }
int less(int x) { return x - 1; }
int (*chosen(bool first))(int) { return first ? twice : less; }
Parcel heavier(Parcel p) { p.weight *= 2; p.marks[0]++; return p; }

long trace(int n, int m, long grid[n][m]) {
  long sum = 0;
  for (int i = 0; i < n && i < m; i++) sum += grid[i][i];
  return sum + sizeof grid[0];
}

Node *insert(Node *tree, int key) {
  if (!tree) return memcpy(malloc(sizeof *tree), &(Node){.key = key}, sizeof *tree);
  Node **side = key < tree->key ? &tree->left : &tree->right;
  *side = insert(*side, key);
  return tree;
}

void consume(Node *tree) {
  if (tree == NULL) return;
  consume(tree->left);
  printf("%d ", tree->key);
  consume(tree->right);
  free(tree);
}

void exchange(void *a, void *b, size_t size) {
  for (char *p = a, *q = b; size--; p++, q++) { char held = *p; *p = *q; *q = held; }
}

void jumps(int n) {
  int i = 0;
again:
  switch (i % 4) {
    int passed[2];
  case 0: passed[0] = i; SAY("zero%d ", passed[0]);
  case 1: SAY("low "); break;
  default: for (;;) { if (i > 5) goto out; case 3: SAY("odd "); break; }
  }
  if (++i < n) goto again;
out:
  do { if (i-- % 2) continue; SAY("%d ", i); } while (i > 0);
  puts("What??!");
}

int main(int argc, char *argv[]) {
  SHOW(SQUARE(1 + 2)); SHOW(NEGATED(-3)); SHOW(JOIN(1, 0UL)); SHOW(WIDE); SHOW(__LINE__);
  SHOW(argc); SHOW(argv[1] == NULL); SHOW(BLUE); SHOW((Colour)0 - 1 > 0);
  SHOW(sizeof(Parcel)); SHOW(offsetof(Parcel, marks[1])); SHOW(sizeof table); SHOW(*corner);
  SHOW(table[1][2]); SHOW(sizeof names); puts(names[1]); puts(names[4]);
  SHOW(parcels[1].marks[2]); SHOW(heavier(heavier(parcels[0])).weight); SHOW(parcels->marks[0]);
  next_id(); SHOW(next_id()); SHOW(chosen(true)(4) + (*chosen(0))(4));
  SHOW(-7 / 2); SHOW(-7 % 2); SHOW(-1 < 1u); SHOW(-1L < 1u); SHOW((char)200); SHOW('\377');
  SHOW(0x80000000 > 0); SHOW(sizeof 2147483648); SHOW(-8 >> 1); SHOW((bool)0.1); SHOW(010);
  uint8_t small = 250; small += 10; SHOW(small); small--; SHOW(~small);

  long x = 77;
  x*=5; x/=2; x%=100; x<<=3; x>>=1; x|=3; x&=~16; x^=9; x-=-1; x+=2.5; SHOW(x);

  int n = 3, m = 4;
  long grid[n][m];
  for (int i = 0; i < n * m; i++) grid[i / m][i % m] = i;
  SHOW(trace(n, m, grid)); SHOW(sizeof grid); SHOW(&grid[2][1] - &grid[2][3]); SHOW(2[grid][1]);
  int (*rows)[m] = calloc(n, sizeof *rows);
  rows[2][3] = 6; SHOW(rows[2][3] + rows[1][1]); free(rows);

  union Bits bits = {1.5f};
  SHOW(bits.whole); bits.bytes[3] ^= 0x80; printf("%g\n", bits.real);
  struct Shape shape = {.width = 1, 2};
  SHOW(shape.side);
  Flexible *bag = malloc(sizeof *bag + 2 * sizeof(long));
  bag->items[1] = 44; bag = realloc(bag, 64); SHOW(bag->items[1]); free(bag);

  Node *root = NULL;
  for (int i = 0; i < 9; i++) root = insert(root, i * 7 % 9);
  consume(root);
  char *first = "first", *second = "second";
  exchange(&first, &second, sizeof first);
  puts(first); puts((char *)((uintptr_t)second + 1));
  jumps(9);
}
