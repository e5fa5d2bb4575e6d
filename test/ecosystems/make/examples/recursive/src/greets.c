#include <stdio.h>
int main(void) { return puts("1..2\nok 1 - greets\nok 2 - waves # SKIP no hands") < 0; }
