<?php

require __DIR__ . '/support.inc';

const LABEL = 'spawner';
function describe(int $n) { return 1; }
function indirectly() { return describe(2); }
class Shape { const SIDES = 0; public int $size = 1; function kind() { return 'shape'; } }
class Square extends Shape {}

$task = function () {
    for ($i = 0; $i < 200; $i++) {
        $result = [describe(1), indirectly(), LABEL, Shape::SIDES, new Shape()->size, new Square()->kind()];
    }
    return $result;
};
echo json_encode($task()), "\n";
show('overridden', $task, bootloader: function () {
    $locals = implode('', array_map(fn($i) => "\$v$i = [\$n];", range(1, 3000)));
    eval("const LABEL = 'thread'; function describe(\$n) { $locals return \"own \$v3000[0]\"; }");
    eval('class Shape { const SIDES = 4; public $before = []; public $size = "big"; function kind() { return "own"; } }');
});
show('untouched', $task);
