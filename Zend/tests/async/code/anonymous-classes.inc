<?php

require __DIR__ . '/support.inc';

abstract class Step { abstract function name(): string; }
$folder = project(['step.php' => '<?php
    class Early extends Step { function name(): string { return "early"; } }
    return [new class { public $a = 1; }, new class { public $b = 2; }, fn() => new class extends Step {
        function name(): string { return "made"; }
    }];', 'again.php' => '<?php return new class { public $n = 0; function name() { return "again $this->n"; } };']);

[$first, $second, $make] = require "$folder/step.php";
$twice = [require "$folder/again.php", require "$folder/again.php"];
$twice[1]->n = 1;
$evaluated = array_map(fn($n) => eval("return new class { public \$n = $n; };"), [1, 2, 2]);

show('on one line', fn() => [$first, $second]);
show('included twice', fn() => [$twice[0]->name(), $twice[1]->name()]);
show('evaluated', fn() => $evaluated);
show('same name', fn() => $first::class === (new $first)::class);

$made = Async\await(Async\spawn_thread($make));
echo 'made in a thread: ', $made->name(), ' ', var_export($made::class === $make()::class, true), "\n";
$back = Async\await(Async\spawn_thread(fn() => [$second, $evaluated[2]]));
echo 'there and back: ', var_export($back == [$second, $evaluated[2]], true), "\n";
