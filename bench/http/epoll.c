// The floor for server.php: the same system calls, and nothing else.

#include <netinet/in.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

static void watch(int poller, int descriptor) {
    epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &(struct epoll_event){.events = EPOLLIN, .data.fd = descriptor});
}

int main(void) {
    static const char response[] = "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nHello";
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(server, (struct sockaddr*)&address, length) || listen(server, 512) ||
        getsockname(server, (struct sockaddr*)&address, &length)) {
        perror("listening");
        return 1;
    }
    dprintf(STDOUT_FILENO, "127.0.0.1:%d\n", ntohs(address.sin_port));

    int poller = epoll_create1(0);
    watch(poller, server);
    for (;;) {
        struct epoll_event events[256];
        char request[8192];
        for (int i = 0, count = epoll_wait(poller, events, 256, -1); i < count; i++) {
            int ready = events[i].data.fd;
            if (ready == server) {
                watch(poller, accept(server, NULL, NULL));
            } else if (recv(ready, request, sizeof request, 0) <= 0 ||
                       send(ready, response, sizeof response - 1, MSG_NOSIGNAL) < 0) {
                close(ready);
            }
        }
    }
}
