// Wrong: it cuts only at whole lengths. A log of length n would then take n - 1 cuts, whoever makes them.
#include <cstdio>

int main() {
  int logs = 0;
  if (std::scanf("%*d") == EOF) return 1;
  while (std::scanf("%d", &logs) == 1) {
    int cuts = 0;
    for (int length = 0; logs > 0 && std::scanf("%d", &length) == 1; --logs) cuts += length - 1;
    std::puts(cuts % 2 != 0 ? "Alice" : "Bob");
  }
}
