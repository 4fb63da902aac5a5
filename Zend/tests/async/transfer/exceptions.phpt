--TEST--
Exceptions keep their fields and trace, and lose only what cannot cross
--INI--
zend.exception_ignore_args=0
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\await;

final class Order { public function __construct(public int $id) {} }
class OrderFailed extends RuntimeException {
    public $handle;
    public ?object $context = null;
    public array $details = [];
    public function __construct(public readonly Order $order, ?Throwable $previous = null) {
        parent::__construct("order $order->id", 7, $previous);
    }
}

function fail(Order $order, mixed ...$more): OrderFailed { return new OrderFailed($order, new TypeError('cause')); }

$original = fail(new Order(1), STDIN, (object) ['a' => 1], [1, [STDIN]], [1, 2], new DateTime('2020-01-01'));
$copy = returned($original);
$arguments = $copy->getTrace()[0]['args'];
check('place', [$copy->getFile(), $copy->getLine()] === [$original->getFile(), $original->getLine()]);
check('identity', $arguments[0] === $copy->order);
echo $copy->getMessage(), ' ', $copy->getCode(), ' ', $copy->getPrevious()::class, "\n";
echo json_encode(array_slice($arguments, 1, 4)), ' ', $arguments[5]->format('Y'), "\n";
check('the sender\'s trace is whole', $original->getTrace()[0]['args'][1] === STDIN);

$original->handle = STDIN;
show_refusal(fn() => copied($original));

$pool = new Async\ThreadPool(1);
function thrown_by(Closure $task): Throwable {
    try { await($GLOBALS['pool']->submit($task)); } catch (Throwable $e) { return $e; }
}

$error = thrown_by(function () {
    $error = fail(new Order(2));
    $error->handle = STDIN;
    $error->context = (object) ['a' => 1];
    $error->details = ['kept' => 1, 'lost' => STDIN];
    @$error->dynamic = 1;
    throw $error;
});
echo json_encode($error), "\n";

$error = thrown_by(function () {
    eval('final class OnlyThere {}');
    (fn($local) => throw new LogicException('still a LogicException'))(new OnlyThere);
});
echo $error::class, ': ', $error->getMessage(), ' ', $error->getTrace()[0]['args'][0], "\n";

$error = thrown_by(function () {
    for ($error = null, $i = 0; $i < 20_000; $i++) $error = new Exception("$i", 0, $error);
    throw $error;
});
for ($length = 0; $error; $error = $error->getPrevious()) $length++;
echo $length, "\n";
$pool->close();
?>
--EXPECT--
place
identity
order 1 7 TypeError
["resource","stdClass","array",[1,2]] 2020
the sender's trace is whole
Cannot transfer a resource between threads. Open it in the thread that uses it @ $value->handle
{"handle":"resource","context":null,"details":{"kept":1,"lost":"resource"},"order":{"id":2}}
LogicException: still a LogicException OnlyThere
20000
