--TEST--
Names are resolved off the thread, and a look-up can be cancelled
--FILE--
<?php
use function Async\{await_all_or_fail, spawn};

require __DIR__ . '/io.inc';

$lookups = [
    fn() => gethostbyname('localhost'),
    fn() => gethostbynamel('localhost')[0],
    fn() => gethostbyaddr('127.0.0.1'),
    fn() => socket_addrinfo_explain(socket_addrinfo_lookup('localhost', '80', ['ai_family' => AF_INET])[0])['ai_addr'],
];
$expected = array_map(fn($lookup) => $lookup(), $lookups);

foreach ($lookups as $index => $lookup) {
    $first = spawn($lookup);
    $second = spawn(function () use ($first) {
        echo $first->isCompleted() ? 'blocked ' : 'suspended ';
        $first->cancel();
    });
    echo outcome($first), ' ';
    $results = await_all_or_fail(array_map(fn() => spawn($lookup), range(1, 50)));
    var_dump($results === array_fill(0, 50, $expected[$index]));
}
?>
--EXPECT--
suspended cancelled bool(true)
suspended cancelled bool(true)
suspended cancelled bool(true)
suspended cancelled bool(true)
