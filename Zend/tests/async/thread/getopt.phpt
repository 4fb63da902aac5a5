--TEST--
Threads can call getopt() at the same time
--ARGS--
-abc -d value --long=text --flag
--FILE--
<?php
$parse = fn() => getopt('abcd:', ['long:', 'flag']);
$expected = $parse();
echo json_encode($expected), "\n";
$wrong = function () use ($parse, $expected) {
    for ($wrong = $i = 0; $i < 20_000; $i++) $wrong += $parse() !== $expected;
    return $wrong;
};
echo array_sum(Async\await_all_or_fail(array_map(fn() => Async\spawn_thread($wrong), range(1, 4)))), " wrong\n";
?>
--EXPECT--
{"a":false,"b":false,"c":false,"d":"value","long":"text","flag":false}
0 wrong
