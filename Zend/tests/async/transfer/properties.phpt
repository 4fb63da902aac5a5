--TEST--
Every kind of declared property crosses, and no constructor, hook or magic method runs
--FILE--
<?php
require __DIR__ . "/crossing.inc";

class Account {
    private string $secret = 'parent';
    protected int $shared = 1;
    public function parentSecret(): string { return $this->secret; }
}

final class Savings extends Account {
    private string $secret = 'child';
    public int $shared = 2;
    public int $neverSet;
    public int $removed = 5;
    public readonly int $setLater;
    public int $doubled = 0 { set { echo "hook\n"; $this->doubled = 2 * $value; } }
    public string $virtual { get => "virtual $this->doubled"; }

    public function __construct(public readonly array $tags) { echo "constructor\n"; }
    public function __wakeup() { echo "wakeup\n"; }
    public function __get(string $name) { return -1; }
    public function finish(): void { $this->setLater = 9; }
    public function secret(): string { return $this->secret; }
}

$original = new Savings(['x']);
$original->doubled = 4;
unset($original->removed);
$copy = returned($original);

var_dump($copy == $original, $copy->parentSecret(), $copy->secret(), $copy->shared, $copy->virtual, $copy->removed);
try { $copy->neverSet; } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { $copy->tags[] = 1; } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { $copy->shared = 'text'; } catch (Error $e) { echo $e->getMessage(), "\n"; }
$copy->finish();
var_dump($copy->setLater, returned(new stdClass) == new stdClass, returned(new class { public $n = 3; })->n);
?>
--EXPECT--
constructor
hook
bool(true)
string(6) "parent"
string(5) "child"
int(2)
string(9) "virtual 8"
int(-1)
Typed property Savings::$neverSet must not be accessed before initialization
Cannot indirectly modify readonly property Savings::$tags
Cannot assign string to property Savings::$shared of type int
int(9)
bool(true)
int(3)
