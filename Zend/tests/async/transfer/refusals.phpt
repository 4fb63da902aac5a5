--TEST--
A refusal names what cannot cross and where it sits
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\spawn_thread;

final class Job { public function __construct(private array $options) {} }
final class Link { public function __construct(public $next) {} }
final class Worker {
    public $log = STDERR;
    public function task(): Closure { return fn() => $this->log; }
}

$job = new Job(['retry' => json_decode('{"max":3}')]);
show_refusal(fn() => spawn_thread(fn() => $job));
show_refusal(fn() => copied([-3 => ["it's" => $job]]));
show_refusal(fn() => spawn_thread((new Worker)->task()));

$shared = 1;
show_refusal(fn() => copied(['ok', $shared]));
$holder = ['ok', &$shared];
show_refusal(fn() => copied($holder));
$holder = [];
$holder['self'] = &$holder;
show_refusal(fn() => copied($holder));

$pool = new Async\ThreadPool(1);
$handle = STDIN;
show_refusal(fn() => $pool->submit('strlen', 'a', ['callback' => fn() => $handle]));
$pool->close();
show_refusal(fn() => copied(new ArrayObject(['rows' => (fn() => yield)()])));
show_refusal(fn() => copied(Async\Future::completed(1)->ignore()));

for ($chain = STDIN, $i = 0; $i < 100_000; $i++) $chain = new Link($chain);
show_refusal(fn() => copied($chain));
?>
--EXPECTF--
Cannot transfer object with dynamic properties between threads (class stdClass). Use arrays instead @ $job->options['retry']
Cannot transfer object with dynamic properties between threads @ $value[-3]['it\'s']->options['retry']
Cannot transfer a resource between threads. Open it in the thread that uses it @ $this->log
accepted
Cannot transfer a reference between threads. Pass its value instead @ $value[1]
Cannot transfer a reference between threads. Pass its value instead @ $value['self']
Cannot transfer a resource between threads. Open it in the thread that uses it @ $args[1]['callback']{$handle}
Cannot transfer object of class Generator between threads @ $value->__serialize()[1]['rows']
Cannot transfer object of class Async\Future between threads @ $value
Cannot transfer a resource between threads. Open it in the thread that uses it @ $value%r(->next){16}%r ... %r(->next){16}%r
