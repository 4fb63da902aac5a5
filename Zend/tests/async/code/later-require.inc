<?php

require __DIR__ . '/support.inc';

$library = '<?php
    const UNIT = "cm";
    define("SCALE", 10);
    function measure() { static $calls = 0; return ++$calls . UNIT; }
    function unused() { return "unused"; }
    if (PHP_VERSION_ID) { function guarded() { return "guarded"; } class Guarded {} }
    interface Tool {}
    class Plain { public static $uses = 0; }
    class Ruler extends Plain {}
    class Tape extends Plain implements Tool { function end() { return new class {}; } }
    class_alias("Ruler", "Rule");
    return "ran";';
$file = project(['library.php' => $library]) . '/library.php';
require $file;

$task = function () use ($file) {
    $before = [measure(), SCALE, guarded(), ++Ruler::$uses, new Tape()->end(), new Guarded, new Rule];
    return [require_once $file, measure(), unused(), ++Tape::$uses, $before[6] instanceof Ruler];
};
show('same file', $task);

file_put_contents($file, str_replace('"ran"', '"rewritten"', $library));
touch($file, time() - 100);
show('rewritten file', $task);

show('defined by the task', fn() => [SCALE, @define('SCALE', 20), SCALE]);

$other = project(['other.php' => '<?php const UNIT = "in";']) . '/other.php';
show('not yet imported', function () use ($other) { require $other; return measure(); });
