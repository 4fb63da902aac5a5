--TEST--
Threads that look up services and protocols at once each get their own answer
--FILE--
<?php
$wrong = new Async\ThreadPool(2)->map([['ssh', 22, 'tcp', 6], ['ftp', 21, 'udp', 17]], function (array $known): int {
    [$service, $port, $protocol, $number] = $known;
    for ($wrong = $round = 0; $round < 20_000; $round++) {
        $wrong += [getservbyport($port, 'tcp'), getservbyname($service, 'tcp'), getprotobynumber($number), getprotobyname($protocol)] !== $known;
    }
    return $wrong;
});
echo json_encode([$wrong, getservbyname('nonesuch', 'tcp'), getprotobyname('nonesuch')]);
?>
--EXPECT--
[[0,0],false,false]
