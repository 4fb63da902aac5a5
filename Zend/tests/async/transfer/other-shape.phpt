--TEST--
A receiver whose class has another shape gets a clear error, and runs no destructor
--FILE--
<?php
require __DIR__ . "/crossing.inc";
use function Async\{await, spawn_thread};

class Base {}
final class Part extends Base {}
final class Thing { public int $id = 1; private string $name = 'a'; public Base $part; }
final class Line extends SplQueue { public int $length = 1; }
enum Color { case Red; }

function receive_as(string $declarations, mixed $value): void {
    $channel = new Async\ThreadChannel(2);
    $channel->send($value);
    $channel->send('next');
    echo await(spawn_thread(static function () use ($channel, $declarations) {
        eval($declarations);
        try {
            $outcome = json_encode($channel->recv());
        } catch (Async\ThreadTransferException $e) {
            $outcome = $e->getMessage();
        }
        return $channel->recv() === 'next' ? $outcome : 'the channel broke';
    }, inherit: false)), "\n";
}

$thing = new Thing;
$thing->part = new Part;
$parts = 'class Base {} class Part extends Base {}';
$noisy = 'function __destruct() { echo "destructor\n"; }';
receive_as("$parts class Thing { public \$part; private \$name; public float \$id; }", $thing);
receive_as("$parts class Thing { public \$id; public \$part; }", $thing);
receive_as("$parts class Thing { public \$id; private \$name; public \$part; public \$more; }", $thing);
receive_as("$parts class Thing { public string \$id; private \$name; public \$part; $noisy }", $thing);
receive_as("class Base {} class Part { $noisy } class Thing { public \$id; private \$name; public Base \$part; }", $thing);
receive_as("$parts abstract class Thing { public \$id; private \$name; public \$part; }", $thing);
receive_as("$parts class Thing extends ArrayObject { public \$id; private \$name; public \$part; }", $thing);
receive_as($parts, $thing);
receive_as('class Line extends SplQueue { public array $length; }', new Line);
receive_as('enum Color { case Blue; const Red = self::Blue; }', Color::Red);
receive_as('class Color {}', Color::Red);
receive_as('', copied(...));
?>
--EXPECT--
{"part":{},"id":1}
Cannot receive an object of class Thing: this thread's class lacks the property $name
Cannot receive an object of class Thing: the sender's class lacks the property $more
Cannot receive int as property Thing::$id, which is of type string in this thread
Cannot receive Part as property Thing::$part, which is of type Base in this thread
Cannot receive an object of class Thing: this thread has another kind of class by that name
Cannot receive an object of class Thing: this thread has another kind of class by that name
Cannot receive a value that needs class Thing: this thread has no such class
Cannot receive int as property Line::$length, which is of type array in this thread
Cannot receive an object of class Color: this thread's class lacks the case Red
Cannot receive an object of class Color: this thread's class lacks the case Red
Cannot receive a closure of copied(): this thread has no such function
