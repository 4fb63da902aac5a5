#pragma once

/* Included last, it makes a source file's calls on blocking sockets suspend. */

#include "Zend/async/io/hooks.h"

#define recv(socket, buffer, size, flags) weft_recvfrom(socket, buffer, size, flags, NULL, NULL)
#define send(socket, buffer, size, flags) weft_sendto(socket, buffer, size, flags, NULL, 0)
#define write(socket, buffer, size) send(socket, buffer, size, 0)
#define recvfrom weft_recvfrom
#define sendto weft_sendto
#define recvmsg weft_recvmsg
#define sendmsg weft_sendmsg
#define accept weft_accept
#define connect weft_connect
