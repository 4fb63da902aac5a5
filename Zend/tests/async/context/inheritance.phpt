--TEST--
A scope's context sees those above it, even later values and after the scopes are gone
--FILE--
<?php
use Async\Scope;
use function Async\{await, current_context, root_context};
require __DIR__ . '/../attempt.inc';

$parent = Scope::inherit();
$child = Scope::inherit($parent);
$inner = await($child->spawn(current_context(...)));
await($parent->spawn(fn() => current_context()->set('who', 'parent')));
root_context()->set('who', 'root')->set('site', 'shop');
unset($parent, $child);

attempt(fn() => [$inner->get('who'), $inner->get('site'), $inner->hasLocal('who'), $inner->findLocal('who')]);
attempt(fn() => $inner->getLocal('who'));
attempt(fn() => [$inner->set('who', 'child')->get('who'), $inner->unset('who')->get('who')]);
$detached = new Scope();
attempt(fn() => await($detached->spawn(fn() => current_context()->has('site'))));
?>
--EXPECT--
["parent","shop",false,null]
Async\ContextException: Context key "who" not found
["child","parent"]
false
