--TEST--
Cancelling or dropping a scope reaches its whole branch, and closes the channels made in it
--FILE--
<?php
use Async\{AsyncCancellation, Channel, ChannelException, Scope};
use function Async\{delay, suspend};

function endless(string $name): void { try { delay(60_000); } catch (AsyncCancellation) { echo "$name stopped\n"; } }
class Service {
    public Scope $scope;
    public function __construct() { $this->scope = new Scope; }
}
$service = new Service;
$service->scope->finally(fn() => print "scope ended\n");
$service->scope->spawn(function () use (&$channel) {
    $channel = new Channel;
    $inner = Scope::inherit();
    $inner->spawn(endless(...), 'inner');
    endless('outer');
});
delay(1);
suspend();
unset($service);
try { $channel->recv(); } catch (ChannelException $e) { echo $e->reason->name, "\n"; }
?>
--EXPECT--
SCOPE_DISPOSED
outer stopped
inner stopped
scope ended
