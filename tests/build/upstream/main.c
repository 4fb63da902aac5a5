#include <stdio.h>

int main(int count, char** arguments) {
    printf("upstream %s\n", arguments[count - 1]);
    return 3;
}
