<?php
// Drives site.inc through a function that takes a query string and returns the response's body.

const FORM = 'name=Ada';

function free_address(): string {
    return stream_socket_get_name(stream_socket_server('tcp://127.0.0.1:0'), false);
}

function connect(string $address) {
    for ($tries = 0; !($socket = @stream_socket_client("tcp://$address")) && $tries < 3000; $tries++) usleep(10000);
    return $socket;
}

function visit_site(Closure $fetch, int $requests): void {
    $work = function (int $from, int $count) use ($fetch): int {
        for ($right = 0, $id = $from; $id < $from + $count; $id++) {
            $body = $fetch("do=work&id=$id");
            $body === "POST $id Ada cookie $id fresh " . 1275 * $id ? $right++ : print "request $id: $body\n";
        }
        return $right;
    };

    foreach (['print', 'exit', 'crash'] as $page) echo "$page: ", $fetch("do=$page"), "\n";
    $work(1, 50);
    [$process, $kilobytes, $descriptors] = json_decode($fetch('do=usage'));
    echo $work(100, $requests), " right answers\n";
    [$processAfter, $kilobytesAfter, $descriptorsAfter] = json_decode($fetch('do=usage'));

    // Warm threads come and go, each with a heap of its own.
    echo 'same process: ', json_encode($processAfter === $process), "\n";
    // A sanitizer keeps freed memory aside.
    echo 'memory: ', getenv('SKIP_ASAN') || $kilobytesAfter - $kilobytes < 6 * 1024 ? 'level' : "$kilobytes kB, then $kilobytesAfter kB", "\n";
    echo 'descriptors: ', $descriptorsAfter <= $descriptors ? 'level' : "$descriptors, then $descriptorsAfter", "\n";
}
